// The members of the primitive types, and the conversions between them.
using System;
using System.Globalization;

static class Program
{
    static string Try(Func<object> action)
    {
        try { return action()?.ToString() ?? "null"; }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static readonly IFormatProvider Culture = CultureInfo.InvariantCulture;

    static void Order<T>(T low, T high) where T : IComparable, IComparable<T>, IEquatable<T>
    {
        Show(low, high, low.CompareTo(high), high.CompareTo(low), low.CompareTo(low), low.CompareTo((object)high),
            low.CompareTo(null), Try(() => low.CompareTo("text")));
        Show(low.Equals(low), low.Equals(high), low.Equals((object)low), low.Equals(""), low.GetHashCode(), high.GetHashCode());
    }

    static void OfSByte(sbyte low, sbyte high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), sbyte.Parse(low.ToString()),
            sbyte.Parse(" +7 ", Culture), sbyte.Parse("1e2", NumberStyles.Any), sbyte.Parse("8.0", NumberStyles.Any, Culture),
            sbyte.TryParse("x", out var a), a, sbyte.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => sbyte.Parse(high + "0")));
    }

    static void OfByte(byte low, byte high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), byte.Parse(low.ToString()),
            byte.Parse(" +7 ", Culture), byte.Parse("1e2", NumberStyles.Any), byte.Parse("8.0", NumberStyles.Any, Culture),
            byte.TryParse("x", out var a), a, byte.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => byte.Parse(high + "0")));
    }

    static void OfInt16(short low, short high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), short.Parse(low.ToString()),
            short.Parse(" +7 ", Culture), short.Parse("1e2", NumberStyles.Any), short.Parse("8.0", NumberStyles.Any, Culture),
            short.TryParse("x", out var a), a, short.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => short.Parse(high + "0")));
    }

    static void OfUInt16(ushort low, ushort high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), ushort.Parse(low.ToString()),
            ushort.Parse(" +7 ", Culture), ushort.Parse("1e2", NumberStyles.Any), ushort.Parse("8.0", NumberStyles.Any, Culture),
            ushort.TryParse("x", out var a), a, ushort.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => ushort.Parse(high + "0")));
    }

    static void OfInt32(int low, int high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), int.Parse(low.ToString()),
            int.Parse(" +7 ", Culture), int.Parse("1e2", NumberStyles.Any), int.Parse("8.0", NumberStyles.Any, Culture),
            int.TryParse("x", out var a), a, int.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => int.Parse(high + "0")));
    }

    static void OfUInt32(uint low, uint high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), uint.Parse(low.ToString()),
            uint.Parse(" +7 ", Culture), uint.Parse("1e2", NumberStyles.Any), uint.Parse("8.0", NumberStyles.Any, Culture),
            uint.TryParse("x", out var a), a, uint.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => uint.Parse(high + "0")));
    }

    static void OfInt64(long low, long high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), long.Parse(low.ToString()),
            long.Parse(" +7 ", Culture), long.Parse("1e2", NumberStyles.Any), long.Parse("8.0", NumberStyles.Any, Culture),
            long.TryParse("x", out var a), a, long.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => long.Parse(high + "0")));
    }

    static void OfUInt64(ulong low, ulong high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("X"), high.ToString("E3", Culture), ulong.Parse(low.ToString()),
            ulong.Parse(" +7 ", Culture), ulong.Parse("1e2", NumberStyles.Any), ulong.Parse("8.0", NumberStyles.Any, Culture),
            ulong.TryParse("x", out var a), a, ulong.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => ulong.Parse(high + "0")));
    }

    static void OfSingle(float low, float high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("N1"), high.ToString("E3", Culture), float.Parse(low.ToString()),
            float.Parse(" +7 ", Culture), float.Parse("1e2", NumberStyles.Any), float.Parse("8.0", NumberStyles.Any, Culture),
            float.TryParse("x", out var a), a, float.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => float.Parse(high + "0")));
    }

    static void OfDouble(double low, double high)
    {
        Order(low, high);
        Show(low.ToString(Culture), low.ToString("N1"), high.ToString("E3", Culture), double.Parse(low.ToString()),
            double.Parse(" +7 ", Culture), double.Parse("1e2", NumberStyles.Any), double.Parse("8.0", NumberStyles.Any, Culture),
            double.TryParse("x", out var a), a, double.TryParse("9", NumberStyles.None, Culture, out var b), b,
            Try(() => double.Parse(high + "0")));
    }

    static void Classify(double d, float f) =>
        Show(d, double.IsNaN(d), double.IsInfinity(d), double.IsPositiveInfinity(d), double.IsNegativeInfinity(d),
            d.GetHashCode(),
            f, float.IsNaN(f), float.IsInfinity(f), float.IsPositiveInfinity(f), float.IsNegativeInfinity(f), f.GetHashCode());

    static void Main()
    {
        OfSByte(sbyte.MinValue, sbyte.MaxValue);
        OfByte(byte.MinValue, byte.MaxValue);
        OfInt16(short.MinValue, short.MaxValue);
        OfUInt16(ushort.MinValue, ushort.MaxValue);
        OfInt32(int.MinValue, int.MaxValue);
        OfUInt32(uint.MinValue, uint.MaxValue);
        OfInt64(long.MinValue, long.MaxValue);
        OfUInt64(ulong.MinValue, ulong.MaxValue);
        OfSingle(float.MinValue, float.MaxValue);
        OfDouble(double.MinValue, double.MaxValue);
        Order(double.NaN, 0);
        Order(float.NaN, 0);
        Order(-0.0, 0);
        Order(false, true);
        foreach (double d in new[] { 0, -0.0, 1.5, double.Epsilon, float.Epsilon, 1 / 0.0, -1 / 0.0, double.NaN })
            Classify(d, (float)d);

        Show(bool.TrueString, bool.FalseString, true.ToString(Culture));
        foreach (string text in new[] { "true", " FALSE\0", "tRuE\u00a0", "", "1", null })
            Show(bool.TryParse(text, out bool truth), truth, Try(() => bool.Parse(text)));

        IntPtr pointer = new IntPtr(-5), far = new IntPtr(1L << 40);
        Show(pointer, far, IntPtr.Zero, IntPtr.Size, pointer.ToInt32(), far.ToInt64(), Try(() => far.ToInt32()),
            Try(() => (int)far));
        Show((long)far, (IntPtr)3, (IntPtr)4L, pointer + 2, pointer - 2, IntPtr.Add(far, -1), IntPtr.Subtract(far, -1));
        Show(pointer == far, pointer != far, pointer.Equals(pointer), pointer.Equals(-5), far.GetHashCode(),
            pointer.ToString("x"));
        UIntPtr size = new UIntPtr(5u), huge = new UIntPtr(ulong.MaxValue);
        Show(size, huge, UIntPtr.Zero, UIntPtr.Size, size.ToUInt32(), huge.ToUInt64(), Try(() => (uint)huge), (ulong)huge);
        Show((UIntPtr)3u, (UIntPtr)4ul, size + -2, size - 7, UIntPtr.Add(huge, 1), UIntPtr.Subtract(size, -1));
        Show(size == huge, size != huge, size.Equals(size), huge.GetHashCode());
        nint native = 6;
        Show(native * native - 40, (nuint)native << 61, $"{native:D3}");

        Conversions();
    }

    static void Brief(params Func<object>[] actions)
    {
        foreach (var action in actions)
            Console.Write(Try(action).Replace("Value was either too large or too small ", "") + " | ");
        Console.WriteLine();
    }

    static void Conversions()
    {
        foreach (bool x in new bool[] { false, true })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (char x in new char[] { 'A', '\u9000' })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (sbyte x in new sbyte[] { -1, 65 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (byte x in new byte[] { 65, 126 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (short x in new short[] { -200, 300 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (ushort x in new ushort[] { 65, 40000 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (int x in new int[] { -70000, 65 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (uint x in new uint[] { 65, 4000000000 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (long x in new long[] { long.MinValue, 65 })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (ulong x in new ulong[] { 65, ulong.MaxValue })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (float x in new float[] { 2.5f, -0.5f, 3e9f })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (double x in new double[] { 3.5, -0.6, 65535.5, 2147483647.5, 1e19, double.NaN })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToString(x, Culture));
        foreach (string x in new string[] { "7", "-300", "True", null })
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToBoolean(x, Culture), () => (int)Convert.ToChar(x, Culture),
                () => Convert.ToSByte(x, Culture), () => Convert.ToByte(x, Culture), () => Convert.ToInt16(x, Culture),
                () => Convert.ToUInt16(x, Culture), () => Convert.ToInt32(x, Culture), () => Convert.ToUInt32(x, Culture),
                () => Convert.ToInt64(x, Culture), () => Convert.ToUInt64(x, Culture), () => Convert.ToSingle(x, Culture),
                () => Convert.ToDouble(x, Culture), () => Convert.ToString(x, Culture));
        var objects = new object[]
        {
            null, true, '7', (sbyte)-1, (byte)1, (short)2, (ushort)3, 65, 5u, -6L, ulong.MaxValue, 1.5f, 1e10,
            "1", NumberStyles.Any, new object(),
        };
        foreach (object x in objects)
            Brief(() => Convert.ToBoolean(x), () => (int)Convert.ToChar(x), () => Convert.ToSByte(x), () => Convert.ToByte(x),
                () => Convert.ToInt16(x), () => Convert.ToUInt16(x), () => Convert.ToInt32(x), () => Convert.ToUInt32(x),
                () => Convert.ToInt64(x), () => Convert.ToUInt64(x), () => Convert.ToSingle(x), () => Convert.ToDouble(x),
                () => Convert.ToString(x), () => Convert.ToBoolean(x, Culture), () => (int)Convert.ToChar(x, Culture),
                () => Convert.ToSByte(x, Culture), () => Convert.ToByte(x, Culture), () => Convert.ToInt16(x, Culture),
                () => Convert.ToUInt16(x, Culture), () => Convert.ToInt32(x, Culture), () => Convert.ToUInt32(x, Culture),
                () => Convert.ToInt64(x, Culture), () => Convert.ToUInt64(x, Culture), () => Convert.ToSingle(x, Culture),
                () => Convert.ToDouble(x, Culture), () => Convert.ToString(x, Culture));
        foreach (string x in new[] { "7f", "0xFF", "8000", "ffffffff", "-1", "1g", "g", "", null })
            Brief(() => Convert.ToSByte(x, 16), () => Convert.ToByte(x, 16), () => Convert.ToInt16(x, 16),
                () => Convert.ToUInt16(x, 16), () => Convert.ToInt32(x, 16), () => Convert.ToUInt32(x, 16),
                () => Convert.ToInt64(x, 16), () => Convert.ToUInt64(x, 16));
        foreach (int radix in new[] { 2, 8, 10, 16, 3 })
            Brief(() => Convert.ToString((byte)200, radix), () => Convert.ToString((short)-2, radix),
                () => Convert.ToString(-2, radix), () => Convert.ToString(-2L, radix), () => Convert.ToInt32("101", radix));
        foreach (string x in new[] { "", "/w==", "+/8=", "AQ ID\nBA= =", "AQI", "A===", "AQ=I", "A*==", "/x==", null })
            Brief(() => BitConverter.ToString(Convert.FromBase64String(x)),
                () => Convert.ToBase64String(Convert.FromBase64String(x)));
        Brief(() => Convert.ToBase64String(null));

        // Casts of floats that do not fit.
        foreach (double d in new[] { -1e20, -3e9, -40000.5, -129, -1, -0.9, 128, 256.5, 40000, 70000, 3e9, 5e9, 1e19, 1e20,
            0 / 0.0 })
        {
            float f = (float)d;
            Show(d, (sbyte)d, (byte)d, (short)d, (ushort)d, (int)(char)d, (int)d, (uint)d, (long)d, (ulong)d, (nint)d, (nuint)d);
            Show(f, (sbyte)f, (byte)f, (short)f, (ushort)f, (int)(char)f, (int)f, (uint)f, (long)f, (ulong)f);
        }
    }
}
