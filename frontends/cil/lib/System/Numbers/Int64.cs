using System.Globalization;
using Terrace;

namespace System;

public readonly struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IFormattable
{
    public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;

    public int CompareTo(long other) => this < other ? -1 : this > other ? 1 : 0;
    public int CompareTo(object other) => other is long number ? CompareTo(number) : NumberErrors.CompareToOther(other, "Int64");
    public bool Equals(long other) => this == other;
    public override bool Equals(object other) => other is long number && this == number;
    public override int GetHashCode() => (int)this ^ (int)(this >> 32);

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.Int64, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static long Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static long Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static long Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out long result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static long Parse(string text, NumberStyles style, IFormatProvider provider) =>
        IntegerParser.Parse(text, style, IntegerKind.Int64);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out long result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.Int64, out long bits);
        result = bits;
        return outcome == ParseOutcome.Parsed;
    }
}
