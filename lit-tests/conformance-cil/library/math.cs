// Math, BitConverter, and the sequences of Random.
using System;

static class Program
{
    static string Try(Func<object> action)
    {
        try { return action()?.ToString() ?? "null"; }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static void Main()
    {
        var values = new[] { 0, -0.0, 0.49999999999999994, 0.5, 1, -1.5, 2.5, 2.675, -1234.5678, 1e300, 1 / 0.0, double.NaN };
        foreach (double x in values)
        {
            Show(x, Math.Abs(x), Math.Abs((float)x), Math.Floor(x), Math.Ceiling(x), Math.Truncate(x), Math.Sqrt(x),
                Math.Round(x),
                Math.Round(x, 2), Math.Round(x, MidpointRounding.AwayFromZero), Math.Round(x, 2, MidpointRounding.AwayFromZero),
                Math.Round(x, (MidpointRounding)2), Math.Round(x, (MidpointRounding)3), Math.Round(x, 1, (MidpointRounding)4),
                Try(() => Math.Sign(x)), Try(() => Math.Sign((float)x)));
            // The last digits of these are up to the C library.
            foreach (double y in new[]
            {
                Math.Exp(x), Math.Log(x), Math.Log10(x), Math.Sin(x), Math.Cos(x), Math.Tan(x), Math.Asin(x), Math.Acos(x),
                Math.Atan(x), Math.Sinh(x), Math.Cosh(x), Math.Tanh(x),
            })
                Console.Write(y.ToString("G12") + " ");
            Console.WriteLine();
            foreach (double y in new[] { 0, -0.0, 1, -3, 2, 1 / 0.0, double.NaN })
                Show(Math.Max(x, y), Math.Min(x, y), Math.Max((float)x, (float)y), Math.Min((float)x, (float)y),
                    Math.IEEERemainder(x, y), $"{Math.Pow(x, y):G12} {Math.Atan2(x, y):G12} {Math.Log(x, y):G12}");
        }
        Show(Try(() => Math.Round(1.0, 16)), Try(() => Math.Round(1.0, -1)), Try(() => Math.Round(1.0, (MidpointRounding)9)));
        Show(Try(() => Math.Round(1e20, 1, (MidpointRounding)9)));
        Show(Math.Max((sbyte)3, sbyte.MaxValue), Math.Min((sbyte)3, sbyte.MinValue));
        Show(Math.Max((byte)3, byte.MaxValue), Math.Min((byte)3, byte.MinValue));
        Show(Math.Max((short)3, short.MaxValue), Math.Min((short)3, short.MinValue));
        Show(Math.Max((ushort)3, ushort.MaxValue), Math.Min((ushort)3, ushort.MinValue));
        Show(Math.Max((int)3, int.MaxValue), Math.Min((int)3, int.MinValue));
        Show(Math.Max((uint)3, uint.MaxValue), Math.Min((uint)3, uint.MinValue));
        Show(Math.Max((long)3, long.MaxValue), Math.Min((long)3, long.MinValue));
        Show(Math.Max((ulong)3, ulong.MaxValue), Math.Min((ulong)3, ulong.MinValue));
        Show(Math.Abs((sbyte)-3), Math.Sign((sbyte)-3), Math.Sign((sbyte)0), Try(() => Math.Abs(sbyte.MinValue)));
        Show(Math.Abs((short)-3), Math.Sign((short)-3), Math.Sign((short)0), Try(() => Math.Abs(short.MinValue)));
        Show(Math.Abs((int)-3), Math.Sign((int)-3), Math.Sign((int)0), Try(() => Math.Abs(int.MinValue)));
        Show(Math.Abs((long)-3), Math.Sign((long)-3), Math.Sign((long)0), Try(() => Math.Abs(long.MinValue)));
        Show(Math.BigMul(int.MinValue, int.MaxValue), Math.DivRem(-7, 2, out int rest), rest, Math.DivRem(7L, -2, out long more),
            more);
        Show(Try(() => Math.DivRem(1, 0, out _)), Math.PI, Math.E);

        Bytes();
        foreach (int seed in new[] { 0, 1, -42, 161803399, 2000000000, int.MaxValue, int.MinValue }) Draw(new Random(seed));
        Draw(new Loaded());
        var random = new Random();
        Show(random.Next(5, 6), random.Next(0), random.NextDouble() < 1, Try(() => random.Next(-1)),
            Try(() => random.Next(2, 1)));
        Show(Try(() => { random.NextBytes(null); return 0; }));
    }

    static void Bytes()
    {
        foreach (byte[] each in new[]
        {
            BitConverter.GetBytes(true), BitConverter.GetBytes('\u1234'), BitConverter.GetBytes((short)-2),
            BitConverter.GetBytes((ushort)2), BitConverter.GetBytes(-3), BitConverter.GetBytes(3u), BitConverter.GetBytes(-4L),
            BitConverter.GetBytes(4ul), BitConverter.GetBytes(1.5f), BitConverter.GetBytes(-1.5), new byte[0], null,
        })
            Show(Try(() => BitConverter.ToString(each)));
        byte[] b = { 0, 0x81, 0x92, 0xA3, 0xB4, 0xC5, 0xD6, 0xE7, 0xF8 };
        Show(BitConverter.ToBoolean(b, 0), BitConverter.ToBoolean(b, 1), (int)BitConverter.ToChar(b, 1),
            BitConverter.ToInt16(b, 1),
            BitConverter.ToUInt16(b, 1), BitConverter.ToInt32(b, 1), BitConverter.ToUInt32(b, 1), BitConverter.ToInt64(b, 1),
            BitConverter.ToUInt64(b, 1), BitConverter.ToSingle(b, 1), BitConverter.ToDouble(b, 1), BitConverter.IsLittleEndian,
            BitConverter.DoubleToInt64Bits(-2), BitConverter.Int64BitsToDouble(1), Try(() => BitConverter.ToInt32(null, 0)));
        foreach (int i in new[] { -1, 0, 7, 9, int.MaxValue })
            Show(Try(() => BitConverter.ToInt32(b, i)), Try(() => BitConverter.ToBoolean(b, i)),
                Try(() => BitConverter.ToString(b, i)), Try(() => BitConverter.ToString(b, 3, i)));
    }

    static void Draw(Random random)
    {
        var bytes = new byte[5];
        random.NextBytes(bytes);
        long sum = 0;
        for (int i = 0; i < 1000; i++) sum += random.Next();
        Show(BitConverter.ToString(bytes), sum, random.Next(100), random.Next(-5, 5), random.NextDouble(),
            random.Next(int.MinValue, int.MaxValue), random.Next(-2, int.MaxValue));
    }

    class Loaded : Random
    {
        public Loaded() : base(7) { }

        protected override double Sample() => base.Sample() / 10;
    }
}
