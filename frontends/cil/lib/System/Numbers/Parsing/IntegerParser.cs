using System;
using System.Globalization;
using static System.Globalization.NumberStyles;

namespace Terrace;

internal enum ParseOutcome
{
    Parsed,
    Malformed,
    TooLarge,
}

internal static class IntegerParser
{
    internal static long Parse(string text, NumberStyles style, IntegerKind kind) =>
        Read(text ?? throw NumberErrors.Malformed(null), style, kind, out long bits) switch
        {
            ParseOutcome.Parsed => bits,
            ParseOutcome.Malformed => throw NumberErrors.Malformed(text),
            _ => throw NumberErrors.TooLarge(kind),
        };

    /// Only the bits within the kind's width count. They are zero after a failure.
    internal static ParseOutcome Read(string text, NumberStyles style, IntegerKind kind, out long bits)
    {
        bool isDecimal = (style & (AllowHexSpecifier | AllowBinarySpecifier)) == 0;
        NumberScanner.CheckDefined(style);
        if (!isDecimal && (style & ~HexNumber) != 0 && (style & ~BinaryNumber) != 0)
            throw new ArgumentException(
                "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only other valid bits "
                + "that can be combined into the enum value must be AllowLeadingWhite and AllowTrailingWhite.", "style");
        bits = 0;
        if (string.IsNullOrEmpty(text)) return ParseOutcome.Malformed;
        if (!isDecimal) return ReadBits(text, style, kind, ref bits);

        bool isNegative = text[0] == '-' && (style & AllowLeadingSign) != 0;
        if (!IsShortRun(text, isNegative ? 1 : 0, out ulong magnitude))
        {
            var number = NumberScanner.Scan(text, style);
            if (number == null) return ParseOutcome.Malformed;
            if (!IsWhole(number, out magnitude)) return ParseOutcome.TooLarge;
            isNegative = number.isNegative;
            // "-0" is an unsigned zero, but "-0.0" is not.
            if (isNegative && !kind.IsSigned() && text.IndexOf('.') >= 0) return ParseOutcome.TooLarge;
        }
        if (magnitude > (isNegative ? (ulong)-kind.Min() : kind.Max())) return ParseOutcome.TooLarge;
        bits = isNegative ? -(long)magnitude : (long)magnitude;
        return ParseOutcome.Parsed;
    }

    /// The usual case, which allocates nothing: only digits, and too few to overflow.
    static bool IsShortRun(string text, int start, out ulong magnitude)
    {
        magnitude = 0;
        if (text.Length - start is 0 or > 19) return false;
        for (int i = start; i < text.Length; i++)
        {
            uint digit = (uint)(text[i] - '0');
            if (digit > 9) return false;
            magnitude = magnitude * 10 + digit;
        }
        return true;
    }

    static bool IsWhole(Digits number, out ulong magnitude)
    {
        magnitude = 0;
        for (int i = 0; i < number.point; i++)
        {
            uint digit = i < number.significant.Length ? (uint)(number.significant[i] - '0') : 0;
            if (magnitude > (ulong.MaxValue - digit) / 10) return false;
            magnitude = magnitude * 10 + digit;
        }
        return number.significant.Length <= number.point;
    }

    static ParseOutcome ReadBits(string text, NumberStyles style, IntegerKind kind, ref long bits)
    {
        int shift = (style & AllowHexSpecifier) != 0 ? 4 : 1, at = 0;
        while ((style & AllowLeadingWhite) != 0 && at < text.Length && NumberScanner.IsSpace(text[at])) at++;
        int start = at;
        long value = 0;
        bool overflows = false;
        for (; at < text.Length && Integers.DigitValue(text[at]) < 1 << shift; at++)
        {
            overflows |= (ulong)value > kind.Mask() >> shift;
            value = (value << shift) + Integers.DigitValue(text[at]);
        }
        if (at == start) return ParseOutcome.Malformed;
        while ((style & AllowTrailingWhite) != 0 && at < text.Length && NumberScanner.IsSpace(text[at])) at++;
        if (!NumberScanner.EndsAt(text, at)) return ParseOutcome.Malformed;
        if (overflows) return ParseOutcome.TooLarge;
        bits = value;
        return ParseOutcome.Parsed;
    }
}
