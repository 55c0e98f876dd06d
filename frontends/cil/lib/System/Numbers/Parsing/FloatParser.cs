using System;
using System.Globalization;

namespace Terrace;

internal static class FloatParser
{
    internal const NumberStyles Usual = NumberStyles.Float | NumberStyles.AllowThousands;

    internal static bool ReadDouble(string text, NumberStyles style, out double value) => Read(text, style, out value, out _);

    internal static bool ReadSingle(string text, NumberStyles style, out float value)
    {
        bool isNumber = Read(text, style, out double wide, out Digits written);
        value = (float)wide;
        if (written == null || value == wide || double.IsInfinity(wide)) return isNumber;

        // Rounding twice errs only if the double is midway between two floats. Then the digits say which is nearer.
        long bits = BitConverter.DoubleToInt64Bits(wide);
        float inner = (float)BitConverter.Int64BitsToDouble(bits - 1), outer = (float)BitConverter.Int64BitsToDouble(bits + 1);
        if (inner == outer) return true;
        var exact = Digits.Of(wide, int.MaxValue, "e");
        int order = written.point != exact.point
            ? written.point - exact.point
            : string.CompareOrdinal(written.significant, exact.significant);
        bool isMidway = (bits & (1 << 28) - 1) == 0;
        if (isMidway && order != 0) value = order < 0 ? inner : outer;
        return true;
    }

    static bool Read(string text, NumberStyles style, out double value, out Digits written)
    {
        NumberScanner.CheckDefined(style);
        if ((style & (NumberStyles.AllowHexSpecifier | NumberStyles.AllowBinarySpecifier)) != 0)
            throw new ArgumentException(
                "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating point data types.",
                "style");
        value = 0;
        written = text == null ? null : NumberScanner.Scan(text, style);
        if (written == null) return text != null && ReadWord(text.Trim(), ref value);
        string plain = written.Sign + "0." + written.significant + "e" + written.point.ToString();
        return Native.terrace_str_parse_f64(plain.text, ref value) == 0;
    }

    static bool ReadWord(string text, ref double value)
    {
        string word = text.Length > 0 && text[0] is '+' or '-' ? text.Substring(1) : text;
        if (NumberScanner.IsWord(word, "nan")) value = double.NaN;
        else if (NumberScanner.IsWord(word, "infinity"))
            value = text[0] == '-' ? double.NegativeInfinity : double.PositiveInfinity;
        else return false;
        return true;
    }
}
