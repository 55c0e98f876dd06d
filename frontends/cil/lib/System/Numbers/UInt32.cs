using System.Globalization;
using Terrace;

namespace System;

public readonly struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IFormattable
{
    public const uint MinValue = 0, MaxValue = 4294967295;

    public int CompareTo(uint other) => this < other ? -1 : this > other ? 1 : 0;
    public int CompareTo(object other) => other is uint number ? CompareTo(number) : NumberErrors.CompareToOther(other, "UInt32");
    public bool Equals(uint other) => this == other;
    public override bool Equals(object other) => other is uint number && this == number;
    public override int GetHashCode() => (int)this;

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.UInt32, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static uint Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static uint Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static uint Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out uint result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static uint Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (uint)IntegerParser.Parse(text, style, IntegerKind.UInt32);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out uint result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.UInt32, out long bits);
        result = (uint)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
