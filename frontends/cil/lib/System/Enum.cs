using Terrace;

namespace System;

public abstract class Enum : ValueType, IComparable, IFormattable
{
    public override bool Equals(object other) => other is Enum that && Table() == that.Table() && Bits() == that.Bits();
    public override int GetHashCode() => Hash(Bits(), Table().kind.Width() / 8);

    public int CompareTo(object other)
    {
        if (other == null) return 1;
        if (other is not Enum constant || constant.Table() != Table()) throw NotThisEnum(other);
        var kind = Table().kind;
        return Order(Bits(), constant.Bits(), kind.Width() / 8, kind.IsSigned());
    }

    public bool HasFlag(Enum flag)
    {
        if (flag == null) throw new ArgumentNullException("flag");
        if (flag.Table() == Table()) return (Bits() & flag.Bits()) == flag.Bits();
        throw new ArgumentException(
            "The argument type, '" + flag.ClassName() + "', is not the same as the enum type '" + ClassName() + "'.");
    }

    public override string ToString() => Table().Show(Bits(), Table().isFlags);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToString(string format) => string.IsNullOrEmpty(format) ? ToString() : Table().Format(Bits(), format);

    public static string Format(Type type, object value, string format)
    {
        var sample = SampleOf(type);
        if (value == null || format == null) throw new ArgumentNullException(value == null ? "value" : "format");
        var table = sample.Table();
        if (value is Enum constant)
            return constant.Table() == table ? table.Format(constant.Bits(), format) : throw sample.NotThisEnum(value);
        if (sample.IsUnderlying(value, out long bits)) return table.Format(bits, format);
        throw new ArgumentException(
            "Enum underlying type and the object must be same type or object. Type passed in was '" + value.ClassName()
            + "'; the enum underlying type was '" + sample.UnderlyingName() + "'.");
    }

    public static string[] GetNames(Type type) => SampleOf(type).Table().CopyNames();
    public static string[] GetNames<T>() where T : struct, Enum => EnumTable.Of<T>().CopyNames();
    public static T[] GetValues<T>() where T : struct, Enum => (T[])GetValues(typeof(T));

    public static Array GetValues(Type type)
    {
        var sample = SampleOf(type);
        long[] values = sample.Table().Values;
        var array = sample.NewArray(values.Length);
        for (int i = 0; i < values.Length; i++) array.Write(i, sample.WithBits(values[i]));
        return array;
    }

    public static string GetName<T>(T value) where T : struct, Enum =>
        EnumTable.Of<T>().NameOf(Intrinsic.Convert<T, long>(value));

    public static string GetName(Type type, object value)
    {
        if (type == null || value == null) throw new ArgumentNullException(type == null ? "enumType" : "value");
        var table = SampleOf(type).Table();
        return value is not bool && Convert.TryGetBits(value, out long bits) ? table.NameOf(bits) : throw NotAnInteger();
    }

    public static bool IsDefined<T>(T value) where T : struct, Enum => GetName(value) != null;

    public static bool IsDefined(Type type, object value)
    {
        if (type == null || value == null) throw new ArgumentNullException(type == null ? "enumType" : "value");
        var sample = SampleOf(type);
        var table = sample.Table();
        if (value is string name) return table.Find(name, ignoresCase: false) >= 0;
        if (value is Enum constant)
            return constant.Table() == table ? table.NameOf(constant.Bits()) != null : throw sample.NotThisEnum(value);
        if (sample.IsUnderlying(value, out long bits)) return table.NameOf(bits) != null;
        if (value is bool || !Convert.TryGetBits(value, out _)) throw new InvalidOperationException("Unknown enum type.");
        throw new ArgumentException(
            "Enum underlying type and the object must be same type or object must be a String. Type passed in was '"
            + value.ClassName() + "'; the enum underlying type was '" + sample.UnderlyingName() + "'.");
    }

    public static Type GetUnderlyingType(Type type) => SampleOf(type).Table().kind switch
    {
        IntegerKind.SByte => typeof(sbyte),
        IntegerKind.Byte => typeof(byte),
        IntegerKind.Int16 => typeof(short),
        IntegerKind.UInt16 => typeof(ushort),
        IntegerKind.Int32 => typeof(int),
        IntegerKind.UInt32 => typeof(uint),
        IntegerKind.Int64 => typeof(long),
        _ => typeof(ulong),
    };

    public static object ToObject(Type type, sbyte value) => ToObject(type, (long)value);
    public static object ToObject(Type type, byte value) => ToObject(type, (long)value);
    public static object ToObject(Type type, short value) => ToObject(type, (long)value);
    public static object ToObject(Type type, ushort value) => ToObject(type, (long)value);
    public static object ToObject(Type type, int value) => ToObject(type, (long)value);
    public static object ToObject(Type type, uint value) => ToObject(type, (long)value);
    public static object ToObject(Type type, ulong value) => ToObject(type, (long)value);
    public static object ToObject(Type type, long value) => SampleOf(type).WithBits(value);

    public static object ToObject(Type type, object value) =>
        Convert.TryGetBits(value ?? throw new ArgumentNullException("value"), out long bits)
            ? ToObject(type, bits)
            : throw NotAnInteger();

    public static object Parse(Type type, string text) => Parse(type, text, false);
    public static T Parse<T>(string text) where T : struct => Parse<T>(text, false);
    public static T Parse<T>(string text, bool ignoresCase) where T : struct => (T)Parse(EnumType<T>(), text, ignoresCase);
    public static bool TryParse(Type type, string text, out object result) => TryParse(type, text, false, out result);
    public static bool TryParse<T>(string text, out T result) where T : struct => TryParse(text, false, out result);

    public static object Parse(Type type, string text, bool ignoresCase)
    {
        if (text == null) throw new ArgumentNullException("value");
        var sample = SampleOf(type);
        return sample.Table().Read(text, ignoresCase, out long bits) switch
        {
            ParseOutcome.Parsed => sample.WithBits(bits),
            ParseOutcome.TooLarge => throw NumberErrors.TooLarge(sample.Table().kind),
            _ when text.Trim() != "" => throw new ArgumentException("Requested value '" + text.TrimStart() + "' was not found."),
            _ => throw new ArgumentException("Must specify valid information for parsing in the string.", "value"),
        };
    }

    public static bool TryParse(Type type, string text, bool ignoresCase, out object result)
    {
        var sample = SampleOf(type);
        var outcome = sample.Table().Read(text ?? "", ignoresCase, out long bits);
        result = outcome == ParseOutcome.Parsed ? sample.WithBits(bits) : null;
        return result != null;
    }

    public static bool TryParse<T>(string text, bool ignoresCase, out T result) where T : struct
    {
        bool isParsed = TryParse(EnumType<T>(), text, ignoresCase, out object boxed);
        result = isParsed ? (T)boxed : default;
        return isParsed;
    }

    internal static int Hash(long bits, int size) => size == 8 ? bits.GetHashCode() : (int)bits;

    /// As the `CompareTo` of the underlying type, which for a narrow one is the difference.
    internal static int Order(long left, long right, int size, bool isSigned) =>
        size < 4 ? (int)(left - right) : isSigned ? left.CompareTo(right) : ((ulong)left).CompareTo((ulong)right);

    /// The value, extended by its sign.
    internal virtual extern long Bits();
    internal virtual extern Enum WithBits(long bits);
    internal virtual extern Array NewArray(int length);
    internal virtual extern EnumTable Table();

    static Enum SampleOf(Type type) =>
        (type ?? throw new ArgumentNullException("enumType")).sample ?? throw NotAnEnum("enumType");

    static Type EnumType<T>() => typeof(T).IsEnum ? typeof(T) : throw NotAnEnum("TEnum");
    static Exception NotAnEnum(string parameter) => new ArgumentException("Type provided must be an Enum.", parameter);

    string UnderlyingName() => "System." + Table().kind.Name();
    bool IsUnderlying(object value, out long bits) =>
        Convert.TryGetBits(value, out bits) && value.ClassName() == UnderlyingName();

    Exception NotThisEnum(object value) =>
        new ArgumentException("Object must be the same type as the enum. The type passed in was '" + value.ClassName()
            + "'; the enum type was '" + ClassName() + "'.");

    static Exception NotAnInteger() =>
        new ArgumentException(
            "The value passed in must be an enum base or an underlying type for an enum, such as an Int32.", "value");
}
