using System;

namespace Terrace;

/// Formats that are a letter and perhaps a precision, such as "F2". Any other goes on to `CustomFormat`.
internal static class StandardFormat
{
    const char Custom = '\0';
    const int Unspecified = -1, MaxPrecision = 999_999_999;

    internal static string Integer(long bits, IntegerKind kind, string format)
    {
        string plain = Integers.Decimal(bits, kind);
        if (string.IsNullOrEmpty(format)) return plain;
        char letter = Split(format, out int precision, out bool isLower);
        if (letter is 'X' or 'B')
        {
            string digits = Integers.InPowerOfTwo((ulong)bits & kind.Mask(), letter == 'X' ? 4 : 1, isLower ? 'a' : 'A');
            return Integers.PadWithZeros(digits, precision);
        }
        if (letter == 'D' && plain[0] == '-') return "-" + Integers.PadWithZeros(plain.Substring(1), precision);
        if (letter == 'D') return Integers.PadWithZeros(plain, precision);
        if (letter is 'G' or 'R' && precision <= 0) return plain;
        var number = Digits.Of(plain);
        return letter == Custom ? CustomFormat.Apply(number, format, false) : LayOut(number, letter, precision, isLower);
    }

    internal static string Float(double value, bool isSingle, string format)
    {
        if (!double.IsFinite(value)) return ShortestFormat.NotFinite(value);
        char letter = Split(format, out int precision, out bool isLower);
        if (letter == Custom) return CustomFormat.Apply(Digits.Of(value, isSingle ? 6 : 14, "e"), format, true);
        if (letter == 'R' || letter == 'G' && precision <= 0)
        {
            string exponent = isLower ? "e" : "E";
            return isSingle ? ShortestFormat.OfSingle((float)value, exponent) : ShortestFormat.OfDouble(value, exponent);
        }
        if (precision == Unspecified) throw Invalid();
        var number = letter is 'E' or 'G'
            ? Digits.Of(value, letter == 'G' ? precision - 1 : precision, "e")
            : Digits.Of(value, letter == 'P' ? precision + 2 : precision, "f");
        return LayOut(number, letter, precision, isLower);
    }

    /// Gives the letter as a capital, and the letter's own precision if the format has none.
    static char Split(string format, out int precision, out bool isLower)
    {
        precision = Unspecified;
        isLower = false;
        if (string.IsNullOrEmpty(format) || format[0] == 0) return 'G';
        char letter = (char)(format[0] & ~32);
        if (letter is < 'A' or > 'Z') return Custom;
        isLower = letter != format[0];
        precision = format.Length > 1 ? 0 : letter == 'E' ? 6 : letter is 'C' or 'F' or 'N' or 'P' ? 2 : Unspecified;
        for (int i = 1; i < format.Length && format[i] != 0; i++)
        {
            if (format[i] is < '0' or > '9') return Custom;
            if (precision > MaxPrecision / 10) throw Invalid();
            precision = precision * 10 + format[i] - '0';
        }
        return letter;
    }

    static string LayOut(Digits number, char letter, int precision, bool isLower)
    {
        if (letter is 'E' or 'G' or 'R')
        {
            string exponent = isLower ? "e" : "E";
            number.Round(letter == 'E' ? precision + 1 : precision);
            if (letter == 'E') return number.Sign + number.Scientific(precision, exponent, 3);
            return number.Sign + number.General(precision, exponent);
        }
        if (letter is not ('C' or 'F' or 'N' or 'P')) throw Invalid();
        if (letter == 'P') number.Scale(2);
        string text = number.Whole();
        if (letter != 'F')
            for (int at = text.Length - 3; at > 0; at -= 3) text = text.Substring(0, at) + "," + text.Substring(at);
        text += number.Fraction(precision);
        if (letter == 'C') return number.isNegative ? "(\u00A4" + text + ")" : "\u00A4" + text;
        return number.Sign + text + (letter == 'P' ? " %" : "");
    }

    static Exception Invalid() => new FormatException("Format specifier was invalid.");
}
