using Terrace;

namespace System;

public readonly struct SByte : IComparable<sbyte>, IEquatable<sbyte>
{
    public const sbyte MinValue = -128, MaxValue = 127;

    public int CompareTo(sbyte other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(sbyte other) => this == other;
    public override bool Equals(object other) => other is sbyte number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct Byte : IComparable<byte>, IEquatable<byte>
{
    public const byte MinValue = 0, MaxValue = 255;

    public int CompareTo(byte other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(byte other) => this == other;
    public override bool Equals(object other) => other is byte number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct Int16 : IComparable<short>, IEquatable<short>
{
    public const short MinValue = -32768, MaxValue = 32767;

    public int CompareTo(short other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(short other) => this == other;
    public override bool Equals(object other) => other is short number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct UInt16 : IComparable<ushort>, IEquatable<ushort>
{
    public const ushort MinValue = 0, MaxValue = 65535;

    public int CompareTo(ushort other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(ushort other) => this == other;
    public override bool Equals(object other) => other is ushort number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct Int32 : IComparable<int>, IEquatable<int>
{
    public const int MinValue = -2147483648, MaxValue = 2147483647;

    public int CompareTo(int other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(int other) => this == other;
    public override bool Equals(object other) => other is int number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct UInt32 : IComparable<uint>, IEquatable<uint>
{
    public const uint MinValue = 0, MaxValue = 4294967295;

    public int CompareTo(uint other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(uint other) => this == other;
    public override bool Equals(object other) => other is uint number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct Int64 : IComparable<long>, IEquatable<long>
{
    public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;

    public int CompareTo(long other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(long other) => this == other;
    public override bool Equals(object other) => other is long number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct UInt64 : IComparable<ulong>, IEquatable<ulong>
{
    public const ulong MinValue = 0, MaxValue = 18446744073709551615;

    public int CompareTo(ulong other) => this < other ? -1 : this > other ? 1 : 0;
    public bool Equals(ulong other) => this == other;
    public override bool Equals(object other) => other is ulong number && this == number;
    public override int GetHashCode() => (int)this;
    public override string ToString() => new string(Native.terrace_str_from_i64((long)this));
}

public readonly struct Boolean { public int CompareTo(bool other) => this == other ? 0 : this ? 1 : -1; public override string ToString() => this ? "True" : "False"; }
public readonly struct Single { public override string ToString() => ((double)this).ToString(); }
public readonly struct Double { public override string ToString() => new string(Native.terrace_str_from_f64(this)); }
public readonly struct IntPtr { }
public readonly struct UIntPtr { }
