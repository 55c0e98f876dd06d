using System;
using System.Collections;

namespace Terrace;

/// `Convert`'s integers in base 2, 8, 10 and 16. Only base 10 has a sign: the others show the two's complement.
internal static class Radix
{
    internal static string Format(long value, int radix, IntegerKind kind)
    {
        Check(radix);
        if (radix == 10) return value.ToString();
        return Integers.InPowerOfTwo((ulong)value & kind.Mask(), radix == 2 ? 1 : radix == 8 ? 3 : 4, 'a');
    }

    internal static long Parse(string text, int radix, IntegerKind kind)
    {
        Check(radix);
        if (text == null) return 0;
        // .NET passes this message as the name of a parameter.
        if (text.Length == 0) throw new ArgumentOutOfRangeException(Fail.IndexText);
        bool isNegative = text[0] == '-';
        if (isNegative && radix != 10) throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
        if (isNegative && !kind.IsSigned())
            throw new OverflowException("The string was being parsed as an unsigned number and could not have a negative sign.");
        int at = isNegative || text[0] == '+' ? 1 : 0;
        if (radix == 16 && at + 1 < text.Length && text[at] == '0' && text[at + 1] is 'x' or 'X') at += 2;

        // .NET reads a narrow type as one of 32 bits first, which shows in its messages.
        bool hasSign = radix == 10 && kind.IsSigned();
        var wide = kind.Width() == 64
            ? hasSign ? IntegerKind.Int64 : IntegerKind.UInt64
            : hasSign ? IntegerKind.Int32 : IntegerKind.UInt32;
        ulong magnitude = ReadDigits(text, at, (uint)radix, wide);
        if (magnitude > (!hasSign ? kind.Mask() : isNegative ? kind.Max() + 1 : kind.Max())) throw NumberErrors.TooLarge(kind);
        return isNegative ? -(long)magnitude : (long)magnitude;
    }

    static ulong ReadDigits(string text, int start, uint radix, IntegerKind kind)
    {
        ulong magnitude = 0, limit = kind.IsSigned() ? kind.Max() + 1 : kind.Max();
        int at = start;
        for (; at < text.Length && Integers.DigitValue(text[at]) < radix; at++)
        {
            uint digit = (uint)Integers.DigitValue(text[at]);
            if (magnitude > (limit - digit) / radix) throw NumberErrors.TooLarge(kind);
            magnitude = magnitude * radix + digit;
        }
        if (at == start) throw new FormatException("Could not find any recognizable digits.");
        if (at < text.Length) throw new FormatException("Additional non-parsable characters are at the end of the string.");
        return magnitude;
    }

    static void Check(int radix)
    {
        if (radix is not (2 or 8 or 10 or 16)) throw new ArgumentException("Invalid Base.");
    }
}
