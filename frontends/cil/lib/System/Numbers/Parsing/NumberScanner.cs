using System;
using System.Globalization;
using static System.Globalization.NumberStyles;

namespace Terrace;

/// Reads a decimal number with whatever a `NumberStyles` allows around and within it.
internal struct NumberScanner(string text, NumberStyles style)
{
    /// Far beyond the range of any number, and beyond what the length of a string can make up for.
    const long HugeExponent = 1L << 40;
    const int FarthestPoint = 10_000;

    int at;
    bool hasSign, isNegative, hasCurrency, isInParentheses;

    /// Gives null if the text is malformed.
    internal static Digits Scan(string text, NumberStyles style) => new NumberScanner(text, style).Scan();

    internal static void CheckDefined(NumberStyles style)
    {
        if ((style & ~(Any | AllowHexSpecifier | AllowBinarySpecifier)) != 0)
            throw new ArgumentException("An undefined NumberStyles value is being used.", "style");
    }

    internal static bool IsSpace(char unit) => unit is ' ' or >= '\t' and <= '\r';

    /// A number may be followed by NULs.
    internal static bool EndsAt(string text, int index)
    {
        while (index < text.Length && text[index] == 0) index++;
        return index == text.Length;
    }

    /// Whether `text` is `lowerCase`, whatever the case of its ASCII letters.
    internal static bool IsWord(string text, string lowerCase)
    {
        if (text.Length != lowerCase.Length) return false;
        for (int i = 0; i < text.Length; i++)
            if ((text[i] is >= 'A' and <= 'Z' ? text[i] + 32 : text[i]) != lowerCase[i]) return false;
        return true;
    }

    char Next => at < text.Length ? text[at] : '\0';
    bool Allows(NumberStyles part) => (style & part) != 0;

    Digits Scan()
    {
        while (TakesPrefix()) at++;
        string digits = TakeDigits();
        if (digits.Length > 0 && Next == ',' && Allows(AllowThousands)) digits += TakeGroups();
        long point = digits.Length;
        if (Next == '.' && Allows(AllowDecimalPoint))
        {
            at++;
            digits += TakeDigits();
        }
        if (digits.Length == 0) return null;
        if (Next is 'E' or 'e' && Allows(AllowExponent)) point += TakeExponent();
        while (TakesSuffix()) at++;
        if (isInParentheses || !EndsAt(text, at)) return null;

        var number = new Digits(isNegative, digits, 0);
        point += number.point;
        if (!number.IsZero) number.point = (int)Math.Max(-FarthestPoint, Math.Min(point, FarthestPoint));
        return number;
    }

    bool TakesPrefix()
    {
        if (IsSpace(Next)) return Allows(AllowLeadingWhite) && (!hasSign || hasCurrency);
        if (Next == '(' && Allows(AllowParentheses) && !hasSign) return hasSign = isNegative = isInParentheses = true;
        return TakesSign(AllowLeadingSign) || TakesCurrency();
    }

    bool TakesSuffix()
    {
        if (IsSpace(Next)) return Allows(AllowTrailingWhite);
        if (Next != ')' || !isInParentheses) return TakesSign(AllowTrailingSign) || TakesCurrency();
        isInParentheses = false;
        return true;
    }

    bool TakesSign(NumberStyles side)
    {
        if (Next is not ('+' or '-') || hasSign || !Allows(side)) return false;
        isNegative = Next == '-';
        return hasSign = true;
    }

    bool TakesCurrency() => Next == '\u00A4' && Allows(AllowCurrencySymbol) && !hasCurrency && (hasCurrency = true);

    string TakeDigits()
    {
        int start = at;
        while (Next is >= '0' and <= '9') at++;
        return text.Substring(start, at - start);
    }

    string TakeGroups()
    {
        var digits = new char[text.Length - at];
        int count = 0;
        for (; Next is ',' or >= '0' and <= '9'; at++)
            if (Next != ',') digits[count++] = Next;
        return new string(digits, 0, count);
    }

    /// Takes nothing unless the letter has digits after it.
    long TakeExponent()
    {
        int letter = at++;
        int sign = Next == '-' ? -1 : 1;
        if (Next is '+' or '-') at++;
        if (Next is < '0' or > '9') at = letter;
        long exponent = 0;
        for (; Next is >= '0' and <= '9'; at++) exponent = Math.Min(exponent * 10 + Next - '0', HugeExponent);
        return sign * exponent;
    }
}
