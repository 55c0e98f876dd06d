using System.Globalization;
using Terrace;

namespace System;

public readonly struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IFormattable
{
    public const ulong MinValue = 0, MaxValue = 18446744073709551615;

    public int CompareTo(ulong other) => this < other ? -1 : this > other ? 1 : 0;
    public int CompareTo(object other) =>
        other is ulong number ? CompareTo(number) : NumberErrors.CompareToOther(other, "UInt64");
    public bool Equals(ulong other) => this == other;
    public override bool Equals(object other) => other is ulong number && this == number;
    public override int GetHashCode() => (int)this ^ (int)(this >> 32);

    public override string ToString() => Integers.Unsigned(this);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer((long)this, IntegerKind.UInt64, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static ulong Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static ulong Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static ulong Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out ulong result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static ulong Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (ulong)IntegerParser.Parse(text, style, IntegerKind.UInt64);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out ulong result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.UInt64, out long bits);
        result = (ulong)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
