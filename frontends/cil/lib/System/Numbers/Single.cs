using System.Globalization;
using Terrace;

namespace System;

public readonly struct Single : IComparable, IComparable<float>, IEquatable<float>, IFormattable
{
    public const float MinValue = -3.40282347E+38f, MaxValue = 3.40282347E+38f;
    public const float Epsilon = 1.4E-45f;
    public const float PositiveInfinity = 1f / 0f, NegativeInfinity = -1f / 0f, NaN = 0f / 0f;

    const float SmallestNormal = 1.17549435E-38f;

#pragma warning disable CS1718 // Only NaN differs from itself.
    public static bool IsNaN(float value) => value != value;
#pragma warning restore CS1718
    public static bool IsInfinity(float value) => Intrinsic.Abs(value) == PositiveInfinity;
    public static bool IsPositiveInfinity(float value) => value == PositiveInfinity;
    public static bool IsNegativeInfinity(float value) => value == NegativeInfinity;
    public static bool IsFinite(float value) => Intrinsic.Abs(value) < PositiveInfinity;
    public static bool IsNegative(float value) => Intrinsic.Bitcast<float, int>(value) < 0;
    public static bool IsNormal(float value) => IsFinite(value) && Intrinsic.Abs(value) >= SmallestNormal;
    public static bool IsSubnormal(float value) => value != 0 && Intrinsic.Abs(value) < SmallestNormal;

    public static bool operator ==(float left, float right) => left == right;
    public static bool operator !=(float left, float right) => left != right;
    public static bool operator <(float left, float right) => left < right;
    public static bool operator >(float left, float right) => left > right;
    public static bool operator <=(float left, float right) => left <= right;
    public static bool operator >=(float left, float right) => left >= right;

    /// NaN equals itself here, and comes before every number.
    public int CompareTo(float other) => this < other ? -1 : this > other ? 1 : Equals(other) ? 0 : IsNaN(this) ? -1 : 1;
    public int CompareTo(object other) =>
        other is float number ? CompareTo(number) : NumberErrors.CompareToOther(other, "Single");
    public bool Equals(float other) => this == other || IsNaN(this) && IsNaN(other);
    public override bool Equals(object other) => other is float number && Equals(number);
    public override int GetHashCode() => this == 0 ? 0 : Intrinsic.Bitcast<float, int>(IsNaN(this) ? PositiveInfinity : this);

    public override string ToString() => ShortestFormat.OfSingle(this);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Float(this, isSingle: true, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static float Parse(string text) => Parse(text, FloatParser.Usual, null);
    public static float Parse(string text, IFormatProvider provider) => Parse(text, FloatParser.Usual, null);
    public static float Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out float result) => TryParse(text, FloatParser.Usual, null, out result);

    public static float Parse(string text, NumberStyles style, IFormatProvider provider) =>
        TryParse(text, style, provider, out float result) ? result : throw NumberErrors.Malformed(text);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out float result) =>
        FloatParser.ReadSingle(text, style, out result);
}
