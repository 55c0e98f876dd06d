using System.Globalization;
using Terrace;

namespace System;

public readonly struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IFormattable
{
    public const sbyte MinValue = -128, MaxValue = 127;

    public int CompareTo(sbyte other) => this - other;
    public int CompareTo(object other) => other is sbyte number ? CompareTo(number) : NumberErrors.CompareToOther(other, "SByte");
    public bool Equals(sbyte other) => this == other;
    public override bool Equals(object other) => other is sbyte number && this == number;
    public override int GetHashCode() => this;

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.SByte, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static sbyte Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static sbyte Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static sbyte Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out sbyte result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static sbyte Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (sbyte)IntegerParser.Parse(text, style, IntegerKind.SByte);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out sbyte result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.SByte, out long bits);
        result = (sbyte)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
