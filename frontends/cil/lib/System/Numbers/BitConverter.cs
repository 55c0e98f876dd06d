using System.Collections;
using Terrace;

namespace System;

public static class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Intrinsic.Bitcast<double, long>(value);
    public static double Int64BitsToDouble(long bits) => Intrinsic.Bitcast<long, double>(bits);
    public static int SingleToInt32Bits(float value) => Intrinsic.Bitcast<float, int>(value);
    public static float Int32BitsToSingle(int bits) => Intrinsic.Bitcast<int, float>(bits);

    public static byte[] GetBytes(bool value) => Write(value ? 1 : 0, 1);
    public static byte[] GetBytes(char value) => Write(value, 2);
    public static byte[] GetBytes(short value) => Write(value, 2);
    public static byte[] GetBytes(ushort value) => Write(value, 2);
    public static byte[] GetBytes(int value) => Write(value, 4);
    public static byte[] GetBytes(uint value) => Write(value, 4);
    public static byte[] GetBytes(long value) => Write(value, 8);
    public static byte[] GetBytes(ulong value) => Write((long)value, 8);
    public static byte[] GetBytes(float value) => Write(SingleToInt32Bits(value), 4);
    public static byte[] GetBytes(double value) => Write(DoubleToInt64Bits(value), 8);

    public static bool ToBoolean(byte[] bytes, int start) => Read(bytes, start, 1) != 0;
    public static char ToChar(byte[] bytes, int start) => (char)Read(bytes, start, 2);
    public static short ToInt16(byte[] bytes, int start) => (short)Read(bytes, start, 2);
    public static ushort ToUInt16(byte[] bytes, int start) => (ushort)Read(bytes, start, 2);
    public static int ToInt32(byte[] bytes, int start) => (int)Read(bytes, start, 4);
    public static uint ToUInt32(byte[] bytes, int start) => (uint)Read(bytes, start, 4);
    public static long ToInt64(byte[] bytes, int start) => Read(bytes, start, 8);
    public static ulong ToUInt64(byte[] bytes, int start) => (ulong)Read(bytes, start, 8);
    public static float ToSingle(byte[] bytes, int start) => Int32BitsToSingle(ToInt32(bytes, start));
    public static double ToDouble(byte[] bytes, int start) => Int64BitsToDouble(ToInt64(bytes, start));

    public static string ToString(byte[] bytes) => ToString(bytes, 0);
    public static string ToString(byte[] bytes, int start) => ToString(bytes, start, (bytes?.Length ?? 0) - start);

    public static string ToString(byte[] bytes, int start, int count)
    {
        if (bytes == null) throw new ArgumentNullException("value");
        if (start != 0 && (uint)start >= (uint)bytes.Length) throw Fail.Index("startIndex");
        if (count < 0) throw Fail.Negative("length", count);
        if (count > bytes.Length - start) throw TooShort();
        if (count == 0) return "";
        const string Hexadecimal = "0123456789ABCDEF";
        var text = new char[count * 3L];
        for (int i = 0; i < count; i++)
        {
            text[3 * i] = Hexadecimal[bytes[start + i] >> 4];
            text[3 * i + 1] = Hexadecimal[bytes[start + i] & 15];
            text[3 * i + 2] = '-';
        }
        return new string(text, 0, text.Length - 1);
    }

    static byte[] Write(long bits, int size)
    {
        var bytes = new byte[size];
        for (int i = 0; i < size; i++) bytes[i] = (byte)(bits >> 8 * i);
        return bytes;
    }

    static long Read(byte[] bytes, int start, int size)
    {
        if (bytes == null) throw new ArgumentNullException("value");
        if ((uint)start >= (uint)bytes.Length) throw Fail.Index("startIndex");
        if (size > bytes.Length - start) throw TooShort();
        long bits = 0;
        for (int i = 0; i < size; i++) bits |= (long)bytes[start + i] << 8 * i;
        return bits;
    }

    static Exception TooShort() =>
        new ArgumentException(
            "The array starting from the specified index is not long enough to read a value of the specified type.", "value");
}
