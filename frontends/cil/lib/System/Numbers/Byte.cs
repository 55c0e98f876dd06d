using System.Globalization;
using Terrace;

namespace System;

public readonly struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IFormattable
{
    public const byte MinValue = 0, MaxValue = 255;

    public int CompareTo(byte other) => this - other;
    public int CompareTo(object other) => other is byte number ? CompareTo(number) : NumberErrors.CompareToOther(other, "Byte");
    public bool Equals(byte other) => this == other;
    public override bool Equals(object other) => other is byte number && this == number;
    public override int GetHashCode() => this;

    public override string ToString() => new string(Native.terrace_str_from_i64(this));
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Integer(this, IntegerKind.Byte, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static byte Parse(string text) => Parse(text, NumberStyles.Integer, null);
    public static byte Parse(string text, IFormatProvider provider) => Parse(text, NumberStyles.Integer, null);
    public static byte Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out byte result) => TryParse(text, NumberStyles.Integer, null, out result);

    public static byte Parse(string text, NumberStyles style, IFormatProvider provider) =>
        (byte)IntegerParser.Parse(text, style, IntegerKind.Byte);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out byte result)
    {
        var outcome = IntegerParser.Read(text, style, IntegerKind.Byte, out long bits);
        result = (byte)bits;
        return outcome == ParseOutcome.Parsed;
    }
}
