using System;

namespace Terrace;

internal static class TimeSpanFormat
{
    const int FractionDigits = 7;

    internal static string Constant(TimeSpan span) =>
        Sign(span) + (span.Days != 0 ? Part(span.Days, 1) + "." : "") + Clock(span, 2)
        + (span.Ticks % TimeSpan.TicksPerSecond != 0 ? "." + Fraction(span, FractionDigits) : "");

    internal static string Apply(TimeSpan span, string format)
    {
        if (format is null or "" or "c" or "t" or "T") return Constant(span);
        if (format == "G") return Sign(span) + Part(span.Days, 1) + ":" + Clock(span, 2) + "." + Fraction(span, FractionDigits);
        if (format != "g") return format.Length > 1 ? Custom(span, format) : throw Invalid();
        string fraction = Fraction(span, FractionDigits).TrimEnd('0');
        return Sign(span) + (span.Days != 0 ? Part(span.Days, 1) + ":" : "") + Clock(span, 1)
            + (fraction == "" ? "" : "." + fraction);
    }

    static string Custom(TimeSpan span, string format)
    {
        string text = "";
        char quote = '\0';
        for (int at = 0; at < format.Length;)
        {
            char token = format[at++];
            if (token == '\\') text += at < format.Length ? format[at++].ToString() : throw Invalid();
            else if (quote != 0 && token == quote) quote = '\0';
            else if (quote != 0) text += token.ToString();
            else if (token is '\'' or '"') quote = token;
            else if (token == '%') text += at < format.Length ? Field(span, format[at++], 1) : throw Invalid();
            else
            {
                int width = 1;
                for (; at < format.Length && format[at] == token; at++) width++;
                text += Field(span, token, width);
            }
        }
        if (quote == 0) return text;
        throw new FormatException("Cannot find a matching quote character for the character '" + quote.ToString() + "'.");
    }

    static string Field(TimeSpan span, char letter, int width) => letter switch
    {
        'd' when width <= 8 => Part(span.Days, width),
        'h' when width <= 2 => Part(span.Hours, width),
        'm' when width <= 2 => Part(span.Minutes, width),
        's' when width <= 2 => Part(span.Seconds, width),
        'f' when width <= FractionDigits => Fraction(span, width),
        'F' when width <= FractionDigits => Fraction(span, width).TrimEnd('0'),
        _ => throw Invalid(),
    };

    static string Sign(TimeSpan span) => span.Ticks < 0 ? "-" : "";
    static string Part(long value, int width) => Integers.PadWithZeros((value < 0 ? -value : value).ToString(), width);
    static string Fraction(TimeSpan span, int width) =>
        Part(span.Ticks % TimeSpan.TicksPerSecond, FractionDigits).Substring(0, width);

    static string Clock(TimeSpan span, int hourWidth) =>
        Part(span.Hours, hourWidth) + ":" + Part(span.Minutes, 2) + ":" + Part(span.Seconds, 2);

    static Exception Invalid() => new FormatException("Input string was not in a correct format.");
}
