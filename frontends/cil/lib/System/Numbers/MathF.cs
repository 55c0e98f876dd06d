using Terrace;

namespace System;

public static class MathF
{
    public const float E = (float)Math.E, PI = (float)Math.PI, Tau = (float)Math.Tau;

    public static float Abs(float x) => Math.Abs(x);
    public static int Sign(float x) => Math.Sign(x);
    public static float Max(float a, float b) => Math.Max(a, b);
    public static float Min(float a, float b) => Math.Min(a, b);

    public static float Sqrt(float x) => Intrinsic.Sqrt(x);
    public static float Floor(float x) => Intrinsic.Floor(x);
    public static float Ceiling(float x) => Intrinsic.Ceiling(x);
    public static float Truncate(float x) => Intrinsic.Truncate(x);
    public static float Exp(float x) => Intrinsic.Exp(x);
    public static float Log(float x) => Intrinsic.Log(x);
    public static float Sin(float x) => Intrinsic.Sin(x);
    public static float Cos(float x) => Intrinsic.Cos(x);
    public static float Pow(float x, float power) => Intrinsic.Pow(x, power);
    public static float CopySign(float magnitude, float sign) => Intrinsic.CopySign(magnitude, sign);

    // The runtime has these only for doubles, so the last bit may be nearer the truth than that of C's `tanf` and the like.
    public static float Tan(float x) => (float)Math.Tan(x);
    public static float Asin(float x) => (float)Math.Asin(x);
    public static float Acos(float x) => (float)Math.Acos(x);
    public static float Atan(float x) => (float)Math.Atan(x);
    public static float Sinh(float x) => (float)Math.Sinh(x);
    public static float Cosh(float x) => (float)Math.Cosh(x);
    public static float Tanh(float x) => (float)Math.Tanh(x);
    public static float Asinh(float x) => (float)Math.Asinh(x);
    public static float Acosh(float x) => (float)Math.Acosh(x);
    public static float Atanh(float x) => (float)Math.Atanh(x);
    public static float Cbrt(float x) => (float)Math.Cbrt(x);
    public static float Log10(float x) => (float)Math.Log10(x);
    public static float Log2(float x) => (float)Math.Log2(x);
    public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);

    public static float IEEERemainder(float x, float y) => (float)Math.IEEERemainder(x, y);
    public static float ScaleB(float x, int exponent) => (float)Math.ScaleB(x, exponent);

    public static float Log(float x, float newBase) =>
        newBase == 1 || x != 1 && newBase is 0 or float.PositiveInfinity ? float.NaN : Log(x) / Log(newBase);

    public static float Round(float x) => Intrinsic.RoundEven(x);
    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static float Round(float x, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(x),
        // Adding a whole half would carry the number just below a half up to one.
        MidpointRounding.AwayFromZero => Truncate(x + CopySign(0.49999997f, x)),
        MidpointRounding.ToZero => Truncate(x),
        MidpointRounding.ToNegativeInfinity => Floor(x),
        MidpointRounding.ToPositiveInfinity => Ceiling(x),
        _ => throw Math.UnknownMode(mode),
    };

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        if (digits is < 0 or > 6)
            throw new ArgumentOutOfRangeException("digits", "Rounding digits must be between 0 and 6, inclusive.");
        float scale = 1;
        for (int i = 0; i < digits; i++) scale *= 10;
        return Abs(x) < 1e8f ? Round(x * scale, mode) / scale : x;
    }
}
