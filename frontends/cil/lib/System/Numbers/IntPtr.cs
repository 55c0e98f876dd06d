using Terrace;

namespace System;

/// A cast of an `nint` is an instruction, where that of an `IntPtr` would call the operators here.
public readonly struct IntPtr : IComparable, IComparable<nint>, IEquatable<nint>, IFormattable
{
    public static readonly IntPtr Zero;

    public IntPtr(int value) => this = (nint)value;
    public IntPtr(long value) => this = (nint)value;

    public static int Size => 8;
    public static IntPtr MinValue => unchecked((nint)long.MinValue);
    public static IntPtr MaxValue => unchecked((nint)long.MaxValue);

    public int ToInt32() => checked((int)ToInt64());
    public long ToInt64() => (nint)this;

    public static explicit operator IntPtr(int value) => (nint)value;
    public static explicit operator IntPtr(long value) => (nint)value;
    public static explicit operator int(IntPtr value) => value.ToInt32();
    public static explicit operator long(IntPtr value) => value.ToInt64();

    public static IntPtr Add(IntPtr pointer, int offset) => (nint)pointer + (nint)offset;
    public static IntPtr Subtract(IntPtr pointer, int offset) => (nint)pointer - (nint)offset;
    public static IntPtr operator +(IntPtr pointer, int offset) => Add(pointer, offset);
    public static IntPtr operator -(IntPtr pointer, int offset) => Subtract(pointer, offset);
    public static bool operator ==(IntPtr left, IntPtr right) => left.Equals(right);
    public static bool operator !=(IntPtr left, IntPtr right) => !left.Equals(right);

    public int CompareTo(nint other) => ToInt64().CompareTo(other);
    public int CompareTo(object other) => other is nint number ? CompareTo(number) : NumberErrors.CompareToOther(other, "IntPtr");
    public bool Equals(nint other) => (nint)this == other;
    public override bool Equals(object other) => other is nint number && Equals(number);
    public override int GetHashCode() => ToInt64().GetHashCode();

    public override string ToString() => ToInt64().ToString();
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => ToInt64().ToString(format);
    public string ToString(string format, IFormatProvider provider) => ToString(format);
}
