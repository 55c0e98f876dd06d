using System.Globalization;
using Terrace;
using static System.Globalization.UnicodeCategory;
using static Terrace.TextErrors;

namespace System;

public readonly struct Char : IComparable, IComparable<char>, IEquatable<char>, IFormattable
{
    public const char MinValue = '\0', MaxValue = '\uFFFF';

    public int CompareTo(char other) => this - other;
    public int CompareTo(object other) => other is char unit ? CompareTo(unit) : NumberErrors.CompareToOther(other, "Char");

    public bool Equals(char other) => this == other;
    public override bool Equals(object other) => other is char unit && this == unit;
    public override int GetHashCode() => this | this << 16;

    public override string ToString() => new string(Native.terrace_str_from_char(this));
    public string ToString(IFormatProvider provider) => ToString();
    string IFormattable.ToString(string format, IFormatProvider provider) => ToString();
    public static string ToString(char unit) => unit.ToString();

    public static char Parse(string text) =>
        NotNull(text, "s").Length == 1 ? text[0] : throw new FormatException("String must be exactly one character long.");

    public static bool TryParse(string text, out char result)
    {
        result = text?.Length == 1 ? text[0] : '\0';
        return text?.Length == 1;
    }

    public static char ToUpper(char unit) => (char)Unicode.ToUpper(unit);
    public static char ToUpperInvariant(char unit) => ToUpper(unit);
    public static char ToLower(char unit) => (char)Unicode.ToLower(unit);
    public static char ToLowerInvariant(char unit) => ToLower(unit);

    public static char ToUpper(char unit, CultureInfo culture) =>
        culture is null ? throw new ArgumentNullException("culture") : ToUpper(unit);

    public static char ToLower(char unit, CultureInfo culture) =>
        culture is null ? throw new ArgumentNullException("culture") : ToLower(unit);

    public static bool IsBetween(char unit, char first, char last) => (uint)(unit - first) <= (uint)(last - first);
    public static bool IsAscii(char unit) => unit < 0x80;
    public static bool IsAsciiDigit(char unit) => IsBetween(unit, '0', '9');
    public static bool IsAsciiLetter(char unit) => IsAsciiLetterLower((char)(unit | 0x20));
    public static bool IsAsciiLetterLower(char unit) => IsBetween(unit, 'a', 'z');
    public static bool IsAsciiLetterUpper(char unit) => IsBetween(unit, 'A', 'Z');
    public static bool IsAsciiLetterOrDigit(char unit) => IsAsciiLetter(unit) || IsAsciiDigit(unit);
    public static bool IsAsciiHexDigit(char unit) => IsAsciiDigit(unit) || IsBetween((char)(unit | 0x20), 'a', 'f');
    public static bool IsAsciiHexDigitLower(char unit) => IsAsciiDigit(unit) || IsBetween(unit, 'a', 'f');
    public static bool IsAsciiHexDigitUpper(char unit) => IsAsciiDigit(unit) || IsBetween(unit, 'A', 'F');

    public static UnicodeCategory GetUnicodeCategory(char unit) => Unicode.Category(unit);
    public static bool IsControl(char unit) => unit < ' ' || IsBetween(unit, '\u007F', '\u009F');
    public static bool IsDigit(char unit) => IsAscii(unit) ? IsAsciiDigit(unit) : IsIn(unit, DecimalDigitNumber);
    public static bool IsLetter(char unit) => IsAscii(unit) ? IsAsciiLetter(unit) : IsIn(unit, UppercaseLetter, OtherLetter);
    public static bool IsLetterOrDigit(char unit) => IsLetter(unit) || IsDigit(unit);
    public static bool IsLower(char unit) => IsAscii(unit) ? IsAsciiLetterLower(unit) : IsIn(unit, LowercaseLetter);
    public static bool IsUpper(char unit) => IsAscii(unit) ? IsAsciiLetterUpper(unit) : IsIn(unit, UppercaseLetter);
    public static bool IsNumber(char unit) => IsIn(unit, DecimalDigitNumber, OtherNumber);
    public static bool IsPunctuation(char unit) => IsIn(unit, ConnectorPunctuation, OtherPunctuation);
    public static bool IsSeparator(char unit) => IsIn(unit, SpaceSeparator, ParagraphSeparator);
    public static bool IsSymbol(char unit) => IsIn(unit, MathSymbol, OtherSymbol);

    public static bool IsWhiteSpace(char unit) =>
        IsAscii(unit)
            ? unit == ' ' || IsBetween(unit, '\t', '\r')
            : unit is '\u0085' or '\u00A0' or '\u1680' or >= '\u2000' and <= '\u200A' or '\u2028' or '\u2029' or '\u202F'
                or '\u205F' or '\u3000';

    public static UnicodeCategory GetUnicodeCategory(string text, int index) => Unicode.Category(CodeAt(text, index));
    public static bool IsControl(string text, int index) => IsControl(UnitAt(text, index));
    public static bool IsDigit(string text, int index) => IsIn(CodeAt(text, index), DecimalDigitNumber);
    public static bool IsLetter(string text, int index) => IsIn(CodeAt(text, index), UppercaseLetter, OtherLetter);
    public static bool IsLetterOrDigit(string text, int index) => IsLetter(text, index) || IsDigit(text, index);
    public static bool IsLower(string text, int index) => IsIn(CodeAt(text, index), LowercaseLetter);
    public static bool IsUpper(string text, int index) => IsIn(CodeAt(text, index), UppercaseLetter);
    public static bool IsNumber(string text, int index) => IsIn(CodeAt(text, index), DecimalDigitNumber, OtherNumber);
    public static bool IsPunctuation(string text, int index) => IsIn(CodeAt(text, index), ConnectorPunctuation, OtherPunctuation);
    public static bool IsSeparator(string text, int index) => IsSeparator(UnitAt(text, index));
    public static bool IsSymbol(string text, int index) => IsIn(CodeAt(text, index), MathSymbol, OtherSymbol);
    public static bool IsWhiteSpace(string text, int index) => IsWhiteSpace(UnitAt(text, index));

    public static double GetNumericValue(char unit) => NumericValue(unit);
    public static double GetNumericValue(string text, int index) => NumericValue(CodeAt(text, index));

    static double NumericValue(int code)
    {
        if (IsIn(code, LetterNumber, OtherNumber))
            throw new NotSupportedException("The numeric values of numerals other than decimal digits are not known.");
        // A few ideographs are letters, yet have a value.
        if (!IsIn(code, DecimalDigitNumber))
            return code switch
            {
                0xF9B2 => 0, 0xF978 => 2, 0xF96B => 3, 0xF9D1 or 0xF9D3 => 6, 0x2F890 => 9, 0xF973 or 0xF9FD => 10, _ => -1,
            };
        // Decimal digits come in whole sets of ten, each in order.
        int first = code;
        while (IsIn(first - 1, DecimalDigitNumber)) first--;
        return (code - first) % 10;
    }

    public static bool IsSurrogate(char unit) => IsBetween(unit, '\uD800', '\uDFFF');
    public static bool IsHighSurrogate(char unit) => IsBetween(unit, '\uD800', '\uDBFF');
    public static bool IsLowSurrogate(char unit) => IsBetween(unit, '\uDC00', '\uDFFF');
    public static bool IsSurrogatePair(char high, char low) => IsHighSurrogate(high) && IsLowSurrogate(low);
    public static bool IsSurrogate(string text, int index) => IsSurrogate(UnitAt(text, index));
    public static bool IsHighSurrogate(string text, int index) => IsHighSurrogate(UnitAt(text, index));
    public static bool IsLowSurrogate(string text, int index) => IsLowSurrogate(UnitAt(text, index));
    public static bool IsSurrogatePair(string text, int index) => CodeAt(text, index) > MaxValue;

    public static string ConvertFromUtf32(int code) =>
        (uint)code <= 0x10FFFF && code is not (>= 0xD800 and <= 0xDFFF)
            ? Support.FromHost(Native.terrace_str_from_char(code))
            : throw Range("utf32", "A valid UTF32 value is between 0x000000 and 0x10ffff, inclusive, " +
                "and should not include surrogate codepoint values (0x00d800 ~ 0x00dfff).");

    public static int ConvertToUtf32(char high, char low)
    {
        if (!IsHighSurrogate(high))
            throw Range("highSurrogate", "A valid high surrogate character is between 0xd800 and 0xdbff, inclusive.");
        if (!IsLowSurrogate(low))
            throw Range("lowSurrogate", "A valid low surrogate character is between 0xdc00 and 0xdfff, inclusive.");
        return Unicode.FromPair(high, low);
    }

    public static int ConvertToUtf32(string text, int index)
    {
        if ((uint)index >= (uint)NotNull(text, "s").Length) throw IndexAtEnd("index");
        int code = text.CodePointAt(index, text.Length);
        if (code is < 0xD800 or > 0xDFFF) return code;
        string found =
            code < 0xDC00 ? "high surrogate char without a following low" : "low surrogate char without a preceding high";
        throw new ArgumentException("Found a " + found + " surrogate at index: " + Digits(index) +
            ". The input may not be in this encoding, or may not contain valid Unicode (UTF-16) characters.", "s");
    }

    static bool IsIn(int code, UnicodeCategory category) => Unicode.Category(code) == category;

    static bool IsIn(int code, UnicodeCategory first, UnicodeCategory last) =>
        (uint)(Unicode.Category(code) - first) <= last - first;

    static char UnitAt(string text, int index) =>
        (uint)index < (uint)NotNull(text, "s").Length ? text[index] : throw new ArgumentOutOfRangeException("index");

    static int CodeAt(string text, int index) =>
        IsHighSurrogate(UnitAt(text, index)) ? text.CodePointAt(index, text.Length) : text[index];
}
