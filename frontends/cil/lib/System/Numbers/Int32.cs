using System.Globalization;
using Terrace;

namespace System;

public readonly struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IFormattable
{
    public const int MinValue = -2147483648, MaxValue = 2147483647;

    public int CompareTo(int other) => this < other ? -1 : this > other ? 1 : 0;
    public int CompareTo(object other) => other is int number ? CompareTo(number) : NumberErrors.CompareToOther(other, "Int32");
    public bool Equals(int other) => this == other;
    public override bool Equals(object other) => other is int number && this == number;
    public override int GetHashCode() => this;

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.Int32, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static int Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static int Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static int Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out int result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static int Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (int)IntegerParser.Parse(text, style, IntegerKind.Int32);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out int result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.Int32, out long bits);
        result = (int)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
