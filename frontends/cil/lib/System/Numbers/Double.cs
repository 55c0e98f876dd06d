using System.Globalization;
using Terrace;

namespace System;

public readonly struct Double : IComparable, IComparable<double>, IEquatable<double>, IFormattable
{
    public const double MinValue = -1.7976931348623157E+308, MaxValue = 1.7976931348623157E+308;
    public const double Epsilon = 4.9406564584124654E-324;
    public const double PositiveInfinity = 1.0 / 0.0, NegativeInfinity = -1.0 / 0.0, NaN = 0.0 / 0.0;

    const double SmallestNormal = 2.2250738585072014E-308;

#pragma warning disable CS1718 // Only NaN differs from itself.
    public static bool IsNaN(double value) => value != value;
#pragma warning restore CS1718
    public static bool IsInfinity(double value) => Intrinsic.Abs(value) == PositiveInfinity;
    public static bool IsPositiveInfinity(double value) => value == PositiveInfinity;
    public static bool IsNegativeInfinity(double value) => value == NegativeInfinity;
    public static bool IsFinite(double value) => Intrinsic.Abs(value) < PositiveInfinity;
    public static bool IsNegative(double value) => Intrinsic.Bitcast<double, long>(value) < 0;
    public static bool IsNormal(double value) => IsFinite(value) && Intrinsic.Abs(value) >= SmallestNormal;
    public static bool IsSubnormal(double value) => value != 0 && Intrinsic.Abs(value) < SmallestNormal;

    public static bool operator ==(double left, double right) => left == right;
    public static bool operator !=(double left, double right) => left != right;
    public static bool operator <(double left, double right) => left < right;
    public static bool operator >(double left, double right) => left > right;
    public static bool operator <=(double left, double right) => left <= right;
    public static bool operator >=(double left, double right) => left >= right;

    /// NaN equals itself here, and comes before every number.
    public int CompareTo(double other) => this < other ? -1 : this > other ? 1 : Equals(other) ? 0 : IsNaN(this) ? -1 : 1;
    public int CompareTo(object other) =>
        other is double number ? CompareTo(number) : NumberErrors.CompareToOther(other, "Double");
    public bool Equals(double other) => this == other || IsNaN(this) && IsNaN(other);
    public override bool Equals(object other) => other is double number && Equals(number);
    public override int GetHashCode() =>
        this == 0 ? 0 : Intrinsic.Bitcast<double, long>(IsNaN(this) ? PositiveInfinity : this).GetHashCode();

    public override string ToString() => ShortestFormat.OfDouble(this);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => StandardFormat.Float(this, isSingle: false, format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public static double Parse(string text) => Parse(text, FloatParser.Usual, null);
    public static double Parse(string text, IFormatProvider provider) => Parse(text, FloatParser.Usual, null);
    public static double Parse(string text, NumberStyles style) => Parse(text, style, null);
    public static bool TryParse(string text, out double result) => TryParse(text, FloatParser.Usual, null, out result);

    public static double Parse(string text, NumberStyles style, IFormatProvider provider) =>
        TryParse(text, style, provider, out double result) ? result : throw NumberErrors.Malformed(text);

    public static bool TryParse(string text, NumberStyles style, IFormatProvider provider, out double result) =>
        FloatParser.ReadDouble(text, style, out result);
}
