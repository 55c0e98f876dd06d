using System.Collections;
using Terrace;

namespace System;

/// Knuth's subtractive generator, with the lags and the seeding that give .NET's sequence for a seed.
public class Random
{
    const int Modulus = int.MaxValue, Size = 55, Lag = 21, GoldenRatio = 161803398;

    static long unseededCount;

    readonly int[] state = new int[Size];
    int next;

    // The count keeps apart those that are made within one tick of the clock.
    public Random() : this(((Native.terrace_clock(0) + ++unseededCount) * 6364136223846793005).GetHashCode()) { }

    public Random(int seed)
    {
        int earlier = state[Size - 1] = GoldenRatio - (seed == int.MinValue ? int.MaxValue : Math.Abs(seed));
        for (int i = 1, later = 1; i < Size; i++)
        {
            int term = state[Lag * i % Size - 1] = later;
            later = Subtract(earlier, term);
            earlier = term;
        }
        for (int i = 0; i < 4 * Size; i++) state[i % Size] = Subtract(state[i % Size], state[(i + 31) % Size]);
    }

    public virtual int Next() => Draw();
    public virtual double NextDouble() => Sample();
    public virtual int Next(int limit) => limit >= 0 ? (int)(Sample() * limit) : throw Fail.Negative("maxValue", limit);

    public virtual int Next(int least, int limit)
    {
        if (least > limit) throw new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
        long range = (long)limit - least;
        return (int)((long)((range <= Modulus ? Sample() : WideSample()) * range) + least);
    }

    public virtual void NextBytes(byte[] buffer)
    {
        if (buffer == null) throw new ArgumentNullException("buffer");
        for (int i = 0; i < buffer.Length; i++) buffer[i] = (byte)Draw();
    }

    protected virtual double Sample() => Draw() * (1.0 / Modulus);

    /// A second draw gives the first a sign, for 32 bits in all.
    double WideSample()
    {
        double magnitude = Draw();
        return ((Draw() % 2 == 0 ? -magnitude : magnitude) + (Modulus - 1)) / (2.0 * Modulus - 1);
    }

    int Draw()
    {
        int index = next;
        next = index == Size - 1 ? 0 : index + 1;
        int difference = state[index] - state[index < Size - Lag ? index + Lag : index + Lag - Size];
        return state[index] = difference == Modulus ? Modulus - 1 : difference < 0 ? difference + Modulus : difference;
    }

    static int Subtract(int left, int right) => left - right < 0 ? left - right + Modulus : left - right;
}
