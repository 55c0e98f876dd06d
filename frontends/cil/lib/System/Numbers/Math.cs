using Terrace;

namespace System;

public enum MidpointRounding
{
    ToEven,
    AwayFromZero,
    ToZero,
    ToNegativeInfinity,
    ToPositiveInfinity,
}

public static class Math
{
    public const double E = 2.7182818284590452354, PI = 3.14159265358979323846, Tau = 2 * PI;

    public static sbyte Abs(sbyte value) => value >= 0 ? value : value != sbyte.MinValue ? (sbyte)-value : throw NoOpposite();
    public static short Abs(short value) => value >= 0 ? value : value != short.MinValue ? (short)-value : throw NoOpposite();
    public static int Abs(int value) => value >= 0 ? value : value != int.MinValue ? -value : throw NoOpposite();
    public static long Abs(long value) => value >= 0 ? value : value != long.MinValue ? -value : throw NoOpposite();
    public static float Abs(float value) => Intrinsic.Abs(value);
    public static double Abs(double value) => Intrinsic.Abs(value);

    public static int Sign(sbyte value) => value > 0 ? 1 : value < 0 ? -1 : 0;
    public static int Sign(short value) => value > 0 ? 1 : value < 0 ? -1 : 0;
    public static int Sign(int value) => value > 0 ? 1 : value < 0 ? -1 : 0;
    public static int Sign(long value) => value > 0 ? 1 : value < 0 ? -1 : 0;
    public static int Sign(float value) => Sign((double)value);

    public static int Sign(double value) =>
        value > 0 ? 1 : value < 0 ? -1 : value == 0 ? 0
        : throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    public static sbyte Max(sbyte a, sbyte b) => a > b ? a : b;
    public static byte Max(byte a, byte b) => a > b ? a : b;
    public static short Max(short a, short b) => a > b ? a : b;
    public static ushort Max(ushort a, ushort b) => a > b ? a : b;
    public static int Max(int a, int b) => a > b ? a : b;
    public static uint Max(uint a, uint b) => a > b ? a : b;
    public static long Max(long a, long b) => a > b ? a : b;
    public static ulong Max(ulong a, ulong b) => a > b ? a : b;

    public static sbyte Min(sbyte a, sbyte b) => a < b ? a : b;
    public static byte Min(byte a, byte b) => a < b ? a : b;
    public static short Min(short a, short b) => a < b ? a : b;
    public static ushort Min(ushort a, ushort b) => a < b ? a : b;
    public static int Min(int a, int b) => a < b ? a : b;
    public static uint Min(uint a, uint b) => a < b ? a : b;
    public static long Min(long a, long b) => a < b ? a : b;
    public static ulong Min(ulong a, ulong b) => a < b ? a : b;

    // NaN wins, and -0 is less than 0.
    public static float Max(float a, float b) => a > b || float.IsNaN(a) || a == b && float.IsNegative(b) ? a : b;
    public static double Max(double a, double b) => a > b || double.IsNaN(a) || a == b && double.IsNegative(b) ? a : b;
    public static float Min(float a, float b) => a < b || float.IsNaN(a) || a == b && float.IsNegative(a) ? a : b;
    public static double Min(double a, double b) => a < b || double.IsNaN(a) || a == b && double.IsNegative(a) ? a : b;

    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static byte Clamp(byte value, byte min, byte max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static short Clamp(short value, short min, short max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static ushort Clamp(ushort value, ushort min, ushort max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static int Clamp(int value, int min, int max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static uint Clamp(uint value, uint min, uint max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static long Clamp(long value, long min, long max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static ulong Clamp(ulong value, ulong min, ulong max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static float Clamp(float value, float min, float max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static double Clamp(double value, double min, double max) =>
        min > max ? throw Crossed(min.ToString(), max.ToString()) : value < min ? min : value > max ? max : value;

    public static long BigMul(int a, int b) => (long)a * b;

    public static int DivRem(int dividend, int divisor, out int remainder)
    {
        int quotient = dividend / divisor;
        remainder = dividend - quotient * divisor;
        return quotient;
    }

    public static long DivRem(long dividend, long divisor, out long remainder)
    {
        long quotient = dividend / divisor;
        remainder = dividend - quotient * divisor;
        return quotient;
    }

    public static double Sqrt(double x) => Intrinsic.Sqrt(x);
    public static double Floor(double x) => Intrinsic.Floor(x);
    public static double Ceiling(double x) => Intrinsic.Ceiling(x);
    public static double Truncate(double x) => Intrinsic.Truncate(x);
    public static double Exp(double x) => Intrinsic.Exp(x);
    public static double Log(double x) => Intrinsic.Log(x);
    public static double Sin(double x) => Intrinsic.Sin(x);
    public static double Cos(double x) => Intrinsic.Cos(x);
    public static double Pow(double x, double power) => Intrinsic.Pow(x, power);
    public static double CopySign(double magnitude, double sign) => Intrinsic.CopySign(magnitude, sign);

    public static double Tan(double x) => Native.terrace_f64_tan(x);
    public static double Asin(double x) => Native.terrace_f64_asin(x);
    public static double Acos(double x) => Native.terrace_f64_acos(x);
    public static double Atan(double x) => Native.terrace_f64_atan(x);
    public static double Sinh(double x) => Native.terrace_f64_sinh(x);
    public static double Cosh(double x) => Native.terrace_f64_cosh(x);
    public static double Tanh(double x) => Native.terrace_f64_tanh(x);
    public static double Asinh(double x) => Native.terrace_f64_asinh(x);
    public static double Acosh(double x) => Native.terrace_f64_acosh(x);
    public static double Atanh(double x) => Native.terrace_f64_atanh(x);
    public static double Cbrt(double x) => Native.terrace_f64_cbrt(x);
    public static double Log10(double x) => Native.terrace_f64_log10(x);
    public static double Log2(double x) => Native.terrace_f64_log2(x);
    public static double Atan2(double y, double x) => Native.terrace_f64_atan2(y, x);

    public static double IEEERemainder(double x, double y) => Native.terrace_f64_remainder(x, y);
    public static double ScaleB(double x, int exponent) => Native.terrace_f64_ldexp(x, exponent);
    public static double FusedMultiplyAdd(double x, double y, double z) => Native.terrace_f64_fma(x, y, z);

    public static double Log(double x, double newBase) =>
        newBase == 1 || x != 1 && newBase is 0 or double.PositiveInfinity ? double.NaN : Log(x) / Log(newBase);

    public static double Round(double x) => Intrinsic.RoundEven(x);
    public static double Round(double x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static double Round(double x, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(x),
        // Adding a whole half would carry the number just below a half up to one.
        MidpointRounding.AwayFromZero => Truncate(x + CopySign(0.49999999999999994, x)),
        MidpointRounding.ToZero => Truncate(x),
        MidpointRounding.ToNegativeInfinity => Floor(x),
        MidpointRounding.ToPositiveInfinity => Ceiling(x),
        _ => throw UnknownMode(mode),
    };

    public static double Round(double x, int digits, MidpointRounding mode)
    {
        if (digits is < 0 or > 15)
            throw new ArgumentOutOfRangeException("digits", "Rounding digits must be between 0 and 15, inclusive.");
        double scale = 1;
        for (int i = 0; i < digits; i++) scale *= 10;
        return Abs(x) < 1e16 ? Round(x * scale, mode) / scale : x;
    }

    internal static Exception UnknownMode(MidpointRounding mode) =>
        new ArgumentException(
            "The value '" + ((int)mode).ToString() + "' is not valid for this usage of the type MidpointRounding.", "mode");

    internal static Exception NoOpposite() =>
        new OverflowException("Negating the minimum value of a twos complement number is invalid.");

    static Exception Crossed(string min, string max) =>
        new ArgumentException("'" + min + "' cannot be greater than " + max + ".");
}
