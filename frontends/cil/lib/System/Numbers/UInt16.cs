using System.Globalization;
using Terrace;

namespace System;

public readonly struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IFormattable
{
    public const ushort MinValue = 0, MaxValue = 65535;

    public int CompareTo(ushort other) => this - other;
    public int CompareTo(object other) =>
        other is ushort number ? CompareTo(number) : NumberErrors.CompareToOther(other, "UInt16");
    public bool Equals(ushort other) => this == other;
    public override bool Equals(object other) => other is ushort number && this == number;
    public override int GetHashCode() => this;

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.UInt16, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static ushort Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static ushort Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static ushort Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out ushort result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static ushort Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (ushort)IntegerParser.Parse(text, style, IntegerKind.UInt16);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out ushort result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.UInt16, out long bits);
        result = (ushort)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
