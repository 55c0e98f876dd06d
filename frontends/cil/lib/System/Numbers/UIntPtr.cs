using Terrace;

namespace System;

/// A cast of an `nuint` is an instruction, where that of a `UIntPtr` would call the operators here.
public readonly struct UIntPtr : IComparable, IComparable<nuint>, IEquatable<nuint>, IFormattable
{
    public static readonly UIntPtr Zero;

    public UIntPtr(uint value) => this = (nuint)value;
    public UIntPtr(ulong value) => this = (nuint)value;

    public static int Size => 8;
    public static UIntPtr MinValue => unchecked((nuint)ulong.MinValue);
    public static UIntPtr MaxValue => unchecked((nuint)ulong.MaxValue);

    public uint ToUInt32() => checked((uint)ToUInt64());
    public ulong ToUInt64() => (nuint)this;

    public static explicit operator UIntPtr(uint value) => (nuint)value;
    public static explicit operator UIntPtr(ulong value) => (nuint)value;
    public static explicit operator uint(UIntPtr value) => value.ToUInt32();
    public static explicit operator ulong(UIntPtr value) => value.ToUInt64();

    public static UIntPtr Add(UIntPtr pointer, int offset) => (nuint)pointer + (nuint)offset;
    public static UIntPtr Subtract(UIntPtr pointer, int offset) => (nuint)pointer - (nuint)offset;
    public static UIntPtr operator +(UIntPtr pointer, int offset) => Add(pointer, offset);
    public static UIntPtr operator -(UIntPtr pointer, int offset) => Subtract(pointer, offset);
    public static bool operator ==(UIntPtr left, UIntPtr right) => left.Equals(right);
    public static bool operator !=(UIntPtr left, UIntPtr right) => !left.Equals(right);

    public int CompareTo(nuint other) => ToUInt64().CompareTo(other);
    public int CompareTo(object other) =>
        other is nuint number ? CompareTo(number) : NumberErrors.CompareToOther(other, "UIntPtr");
    public bool Equals(nuint other) => (nuint)this == other;
    public override bool Equals(object other) => other is nuint number && Equals(number);
    public override int GetHashCode() => ToUInt64().GetHashCode();

    public override string ToString() => ToUInt64().ToString();
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => ToUInt64().ToString(format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);
}
