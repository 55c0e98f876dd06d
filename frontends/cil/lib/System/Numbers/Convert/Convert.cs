using System.Globalization;
using Terrace;

namespace System;

/// There is no `IConvertible`, so an object converts only if it is a primitive, a string or an enum.
public static partial class Convert
{
    static long Fit(long value, IntegerKind kind) =>
        value >= 0 ? FitUnsigned((ulong)value, kind) : value >= kind.Min() ? value : throw NumberErrors.TooLarge(kind);

    static long FitUnsigned(ulong value, IntegerKind kind) =>
        value <= kind.Max() ? (long)value : throw NumberErrors.TooLarge(kind);

    static long FitRounded(double value, IntegerKind kind)
    {
        value = Math.Round(value);
        if (kind == IntegerKind.Int64) return checked((long)value);
        if (kind == IntegerKind.UInt64) return (long)checked((ulong)value);
        // .NET goes to the narrow types by way of `int`, which shows in its messages.
        var wide = kind.Width() < 32 ? IntegerKind.Int32 : kind;
        return value >= wide.Min() && value <= (long)wide.Max() ? Fit((long)value, kind) : throw NumberErrors.TooLarge(wide);
    }

    static long FitObject(object value, IntegerKind kind)
    {
        if (value is string text) return IntegerParser.Parse(text, NumberStyles.Integer, kind);
        if (kind == IntegerKind.Char && value is bool or float or double) throw NoConversion(value.GetType().Name, "Char");
        if (value is float or double) return FitRounded(Widen(value, null), kind);
        long bits = IntegerOf(value, out bool isUnsigned);
        return isUnsigned ? FitUnsigned((ulong)bits, kind) : Fit(bits, kind);
    }

    static double Widen(object value, string target)
    {
        if (value is double wide) return wide;
        if (value is float narrow) return narrow;
        if (value is char) throw NoConversion("Char", target);
        long bits = IntegerOf(value, out bool isUnsigned);
        return isUnsigned ? (double)(ulong)bits : bits;
    }

    static float NarrowObject(object value)
    {
        if (value is string text) return float.Parse(text);
        if (value is double or float or char) return (float)Widen(value, "Single");
        long bits = IntegerOf(value, out bool isUnsigned);
        return isUnsigned ? (float)(ulong)bits : bits;
    }

    static long IntegerOf(object value, out bool isUnsigned)
    {
        isUnsigned = value is ulong || value is Enum constant && !constant.Table().kind.IsSigned();
        if (value == null) return 0;
        if (TryGetBits(value, out long bits)) return bits;
        throw new InvalidCastException(
            "Unable to cast object of type '" + value.ClassName() + "' to type 'System.IConvertible'.");
    }

    /// Those of an integer, a character, a truth value or an enum.
    internal static bool TryGetBits(object value, out long bits)
    {
        long? found = value switch
        {
            int number => number,
            long number => number,
            uint number => number,
            ulong number => (long)number,
            short number => number,
            ushort number => number,
            sbyte number => number,
            byte number => number,
            char unit => unit,
            bool truth => truth ? 1 : 0,
            Enum constant => constant.Bits(),
            _ => null,
        };
        bits = found.GetValueOrDefault();
        return found.HasValue;
    }

    static char OnlyChar(string value) =>
        value == null ? throw new ArgumentNullException("value")
        : value.Length == 1 ? value[0] : throw new FormatException("String must be exactly one character long.");

    static Exception NoConversion(string source, string target) =>
        new InvalidCastException("Invalid cast from '" + source + "' to '" + target + "'.");
}
