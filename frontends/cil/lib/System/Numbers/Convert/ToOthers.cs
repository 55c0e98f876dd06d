using Terrace;

namespace System;

// The overloads that give a truth value, a float or a string.
public static partial class Convert
{
    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(char value) => throw NoConversion("Char", "Boolean");
    public static bool ToBoolean(sbyte value) => value != 0;
    public static bool ToBoolean(byte value) => value != 0;
    public static bool ToBoolean(short value) => value != 0;
    public static bool ToBoolean(ushort value) => value != 0;
    public static bool ToBoolean(int value) => value != 0;
    public static bool ToBoolean(uint value) => value != 0;
    public static bool ToBoolean(long value) => value != 0;
    public static bool ToBoolean(ulong value) => value != 0;
    public static bool ToBoolean(float value) => value != 0;
    public static bool ToBoolean(double value) => value != 0;
    public static bool ToBoolean(string value) => value != null && bool.Parse(value);
    public static bool ToBoolean(string value, IFormatProvider provider) => ToBoolean(value);
    public static bool ToBoolean(object value) => value is string text ? bool.Parse(text) : Widen(value, "Boolean") != 0;
    public static bool ToBoolean(object value, IFormatProvider provider) => ToBoolean(value);

    public static float ToSingle(bool value) => value ? 1 : 0;
    public static float ToSingle(char value) => throw NoConversion("Char", "Single");
    public static float ToSingle(sbyte value) => value;
    public static float ToSingle(byte value) => value;
    public static float ToSingle(short value) => value;
    public static float ToSingle(ushort value) => value;
    public static float ToSingle(int value) => value;
    public static float ToSingle(uint value) => value;
    public static float ToSingle(long value) => value;
    public static float ToSingle(ulong value) => value;
    public static float ToSingle(float value) => value;
    public static float ToSingle(double value) => (float)value;
    public static float ToSingle(string value) => value == null ? 0 : float.Parse(value);
    public static float ToSingle(string value, IFormatProvider provider) => ToSingle(value);
    public static float ToSingle(object value) => NarrowObject(value);
    public static float ToSingle(object value, IFormatProvider provider) => ToSingle(value);

    public static double ToDouble(bool value) => value ? 1 : 0;
    public static double ToDouble(char value) => throw NoConversion("Char", "Double");
    public static double ToDouble(sbyte value) => value;
    public static double ToDouble(byte value) => value;
    public static double ToDouble(short value) => value;
    public static double ToDouble(ushort value) => value;
    public static double ToDouble(int value) => value;
    public static double ToDouble(uint value) => value;
    public static double ToDouble(long value) => value;
    public static double ToDouble(ulong value) => value;
    public static double ToDouble(float value) => value;
    public static double ToDouble(double value) => value;
    public static double ToDouble(string value) => value == null ? 0 : double.Parse(value);
    public static double ToDouble(string value, IFormatProvider provider) => ToDouble(value);
    public static double ToDouble(object value) => value is string text ? double.Parse(text) : Widen(value, "Double");
    public static double ToDouble(object value, IFormatProvider provider) => ToDouble(value);

    public static string ToString(bool value) => value.ToString();
    public static string ToString(bool value, IFormatProvider provider) => value.ToString();
    public static string ToString(char value) => value.ToString();
    public static string ToString(char value, IFormatProvider provider) => value.ToString();
    public static string ToString(sbyte value) => value.ToString();
    public static string ToString(sbyte value, IFormatProvider provider) => value.ToString();
    public static string ToString(byte value) => value.ToString();
    public static string ToString(byte value, IFormatProvider provider) => value.ToString();
    public static string ToString(short value) => value.ToString();
    public static string ToString(short value, IFormatProvider provider) => value.ToString();
    public static string ToString(ushort value) => value.ToString();
    public static string ToString(ushort value, IFormatProvider provider) => value.ToString();
    public static string ToString(int value) => value.ToString();
    public static string ToString(int value, IFormatProvider provider) => value.ToString();
    public static string ToString(uint value) => value.ToString();
    public static string ToString(uint value, IFormatProvider provider) => value.ToString();
    public static string ToString(long value) => value.ToString();
    public static string ToString(long value, IFormatProvider provider) => value.ToString();
    public static string ToString(ulong value) => value.ToString();
    public static string ToString(ulong value, IFormatProvider provider) => value.ToString();
    public static string ToString(float value) => value.ToString();
    public static string ToString(float value, IFormatProvider provider) => value.ToString();
    public static string ToString(double value) => value.ToString();
    public static string ToString(double value, IFormatProvider provider) => value.ToString();
    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;
    public static string ToString(object value) => ToString(value, null);

    public static string ToString(object value, IFormatProvider provider) =>
        value is IFormattable formattable ? formattable.ToString(null, provider) : value == null ? "" : value.ToString();

    public static string ToString(byte value, int radix) => Radix.Format(value, radix, IntegerKind.Byte);
    public static string ToString(short value, int radix) => Radix.Format(value, radix, IntegerKind.Int16);
    public static string ToString(int value, int radix) => Radix.Format(value, radix, IntegerKind.Int32);
    public static string ToString(long value, int radix) => Radix.Format(value, radix, IntegerKind.Int64);
}
