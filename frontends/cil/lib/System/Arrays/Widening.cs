using Terrace;

namespace System;

/// The conversions between numbers that `Array.Copy` and `SetValue` make. An enum counts as its underlying type.
internal static class Widening
{
    enum Kind { None, Boolean, Char, Unsigned, Signed, Float }

    readonly struct Number(Kind kind, int size, long bits, double real)
    {
        internal readonly Kind kind = kind;
        internal readonly int size = size;
        internal readonly long bits = bits;
        internal readonly double real = real;

        internal Number(Kind kind, int size, long bits) : this(kind, size, bits, bits) { }
    }

    static Number Open(object boxed) => boxed switch
    {
        bool => new Number(Kind.Boolean, 1, 0),
        char value => new Number(Kind.Char, 2, value),
        float value => new Number(Kind.Float, 4, 0, value),
        double value => new Number(Kind.Float, 8, 0, value),
        Payload<byte> box => new Number(Kind.Unsigned, 1, box.value),
        Payload<ushort> box => new Number(Kind.Unsigned, 2, box.value),
        Payload<uint> box => new Number(Kind.Unsigned, 4, box.value),
        Payload<ulong> box => new Number(Kind.Unsigned, 8, (long)box.value, box.value),
        Payload<sbyte> box => new Number(Kind.Signed, 1, box.value),
        Payload<short> box => new Number(Kind.Signed, 2, box.value),
        Payload<int> box => new Number(Kind.Signed, 4, box.value),
        Payload<long> box => new Number(Kind.Signed, 8, box.value),
        _ => default,
    };

    internal static bool IsNumber(object value) => Open(value).kind != Kind.None;

    internal static bool IsAllowed(object value, object blank)
    {
        Number from = Open(value), to = Open(blank);
        if (from.kind is Kind.None or Kind.Boolean) return false;
        return to.kind switch
        {
            Kind.Float => from.kind != Kind.Float || from.size <= to.size,
            Kind.Signed => from.kind == Kind.Signed ? from.size <= to.size : from.kind != Kind.Float && from.size < to.size,
            Kind.Unsigned or Kind.Char => from.kind is Kind.Unsigned or Kind.Char && from.size <= to.size,
            _ => false,
        };
    }

    /// A copy also reads the bits of an integer with the other sign.
    internal static bool IsAllowedInCopy(object value, object blank)
    {
        Number from = Open(value), to = Open(blank);
        return IsAllowed(value, blank)
            || from.size == to.size && from.kind is Kind.Signed or Kind.Unsigned && to.kind is Kind.Signed or Kind.Unsigned;
    }

    internal static void Store(Array target, int index, object value)
    {
        Number number = Open(value);
        if (target is double[] doubles) doubles[index] = number.real;
        else if (target is float[] floats) floats[index] = (float)number.real;
        else target.WriteInteger(index, number.bits);
    }

    internal static void StoreInteger(Array target, int index, long bits)
    {
        switch (target)
        {
            case char[] items: items[index] = (char)bits; break;
            case byte[] items: items[index] = (byte)bits; break;
            case sbyte[] items: items[index] = (sbyte)bits; break;
            case short[] items: items[index] = (short)bits; break;
            case ushort[] items: items[index] = (ushort)bits; break;
            case int[] items: items[index] = (int)bits; break;
            case uint[] items: items[index] = (uint)bits; break;
            case long[] items: items[index] = bits; break;
            case ulong[] items: items[index] = (ulong)bits; break;
        }
    }
}
