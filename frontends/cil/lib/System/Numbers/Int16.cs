using System.Globalization;
using Terrace;

namespace System;

public readonly struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IFormattable
{
    public const short MinValue = -32768, MaxValue = 32767;

    public int CompareTo(short other) => this - other;
    public int CompareTo(object other) => other is short number ? CompareTo(number) : NumberErrors.CompareToOther(other, "Int16");
    public bool Equals(short other) => this == other;
    public override bool Equals(object other) => other is short number && this == number;
    public override int GetHashCode() => this;

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.Int16, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static short Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static short Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static short Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out short result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static short Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (short)IntegerParser.Parse(text, style, IntegerKind.Int16);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out short result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.Int16, out long bits);
        result = (short)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
