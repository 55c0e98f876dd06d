namespace Terrace;

/// A number in decimal: `0.significant` times ten to the power of `point`.
internal sealed class Digits
{
    internal bool isNegative;

    /// Has no zero at either end, so it is empty for zero.
    internal string significant;
    internal int point;

    internal Digits(bool isNegative, string digits, int point)
    {
        this.isNegative = isNegative;
        int start = 0, end = digits.Length;
        while (start < end && digits[start] == '0') start++;
        while (start < end && digits[end - 1] == '0') end--;
        significant = digits.Substring(start, end - start);
        this.point = IsZero ? 0 : point - start;
    }

    /// Reads what the runtime writes for a finite number, such as `-12`, `0.5` or `1.5e-07`.
    internal static Digits Of(string text)
    {
        int start = text[0] == '-' ? 1 : 0, dot = start, exponent = 0;
        while (dot < text.Length && text[dot] is not ('.' or 'e')) dot++;
        int end = dot;
        while (end < text.Length && text[end] != 'e') end++;
        for (int i = end + 1; i < text.Length; i++)
            if (text[i] >= '0') exponent = exponent * 10 + (text[end + 1] == '-' ? '0' - text[i] : text[i] - '0');
        string digits = text.Substring(start, dot - start);
        if (dot < end) digits += text.Substring(dot + 1, end - dot - 1);
        return new Digits(start == 1, digits, dot - start + exponent);
    }

    /// The exact value, rounded to even. `notation` is Python's: "e" or "f".
    internal static Digits Of(double value, int decimals, string notation)
    {
        const int MostDecimals = 1074;
        string spec = "." + (decimals < MostDecimals ? decimals : MostDecimals).ToString() + notation;
        return Of(new string(Native.terrace_format_f64(value, spec.text)));
    }

    internal static string Zeros(int count) => count > 0 ? new string('0', count) : "";

    internal bool IsZero => significant.Length == 0;
    internal string Sign => isNegative ? "-" : "";

    internal void Scale(int powerOfTen) => point += IsZero ? 0 : powerOfTen;

    /// Keeps `count` digits, and rounds a half away from zero.
    internal void Round(int count)
    {
        if (count >= significant.Length) return;
        bool goesUp = count >= 0 && significant[count] >= '5';
        while (count > 0 && significant[count - 1] == (goesUp ? '9' : '0')) count--;
        if (count > 0)
        {
            int last = significant[count - 1] - '0' + (goesUp ? 1 : 0);
            significant = significant.Substring(0, count - 1) + last.ToString();
            return;
        }
        significant = goesUp ? "1" : "";
        point = goesUp ? point + 1 : 0;
    }

    /// `count` digits from the index `start` on, with zeros on both sides of the significant ones.
    internal string Run(int start, int count)
    {
        int first = start > 0 ? start : 0, end = count < significant.Length - start ? start + count : significant.Length;
        if (first >= end) return Zeros(count);
        return Zeros(first - start) + significant.Substring(first, end - first) + Zeros(start + count - end);
    }

    // The rest leave out the sign, and do not round.

    internal string Whole() => point > 0 ? Run(0, point) : "0";
    internal string Fraction(int decimals) => decimals > 0 ? "." + Run(point, decimals) : "";

    internal string Scientific(int decimals, string letter, int exponentWidth) =>
        Run(0, 1) + (decimals > 0 ? "." + Run(1, decimals) : "") + letter + Exponent(point - 1, "+", exponentWidth);

    internal string Exponent(int exponent, string plus, int width)
    {
        if (IsZero) exponent = 0;
        return (exponent < 0 ? "-" : plus) + Integers.PadWithZeros((exponent < 0 ? -exponent : exponent).ToString(), width);
    }

    internal string General(int precision, string letter) =>
        point > precision || point < -3
            ? Scientific(significant.Length - 1, letter, 2)
            : Whole() + Fraction(significant.Length - point);
}
