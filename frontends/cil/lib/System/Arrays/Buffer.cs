using System.Collections;
using Terrace;

namespace System;

/// Bytes are reached through the elements that hold them, so every access is checked.
public static class Buffer
{
    public static int ByteLength(Array array) => checked(Width(array ?? throw Fail.Null("array"), "array") * array.Length);

    public static void BlockCopy(Array source, int start, Array target, int targetStart, int count)
    {
        Check.NotNull(source, "src");
        Check.NotNull(target, "dst");
        int width = Width(source, "src"), targetWidth = Width(target, "dst");
        Check.NotNegative(start, "srcOffset");
        Check.NotNegative(targetStart, "dstOffset");
        Check.NotNegative(count, "count");
        if ((long)source.Length * width - start < count || (long)target.Length * targetWidth - targetStart < count)
            throw Fail.Run();
        Array from = source.Elements, to = target.Elements;
        if (width == targetWidth && (start | targetStart | count) % width == 0
            && from.CopyAlike(start / width, to, targetStart / width, count / width)) return;

        // By way of a copy, as the runs may overlap.
        var bytes = new byte[count];
        for (int i = 0; i < count;)
        {
            long place = (long)start + i, bits = Load(from, (int)(place / width));
            for (int part = (int)(place % width); part < width && i < count; part++) bytes[i++] = (byte)(bits >> 8 * part);
        }
        for (int i = 0; i < count;)
        {
            long place = (long)targetStart + i, bits = Load(to, (int)(place / targetWidth));
            for (int part = (int)(place % targetWidth); part < targetWidth && i < count; part++)
                bits = bits & ~(0xFFL << 8 * part) | (long)bytes[i++] << 8 * part;
            Store(to, (int)(place / targetWidth), bits);
        }
    }

    static int Width(Array array, string name) =>
        array.Elements.Blank is { } blank && (blank is Enum || blank.GetType().IsPrimitive) ? array.Elements.ElementSize
        : throw new ArgumentException("Object must be an array of primitives.", name);

    static long Load(Array items, int index) => items.Read(index) switch
    {
        byte value => value,
        sbyte value => value,
        bool value => value ? 1 : 0,
        char value => value,
        short value => value,
        ushort value => value,
        int value => value,
        uint value => value,
        long value => value,
        ulong value => (long)value,
        float value => Intrinsic.Bitcast<float, int>(value),
        double value => Intrinsic.Bitcast<double, long>(value),
        IntPtr value => value.ToInt64(),
        UIntPtr value => (long)value.ToUInt64(),
        var value => ((Enum)value).Bits(),
    };

    static void Store(Array items, int index, long bits) => items.Write(index, items.Blank switch
    {
        byte => (object)(byte)bits,
        sbyte => (sbyte)bits,
        bool => bits <= 1 ? bits == 1 : throw new NotSupportedException("A Boolean can hold only the byte 0 or 1."),
        char => (char)bits,
        short => (short)bits,
        ushort => (ushort)bits,
        int => (int)bits,
        uint => (uint)bits,
        long => bits,
        ulong => (ulong)bits,
        float => Intrinsic.Bitcast<int, float>((int)bits),
        double => Intrinsic.Bitcast<long, double>(bits),
        IntPtr => new IntPtr(bits),
        UIntPtr => new UIntPtr((ulong)bits),
        var blank => ((Enum)blank).WithBits(bits),
    });
}
