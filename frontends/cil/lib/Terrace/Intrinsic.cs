namespace Terrace;

/// What C# cannot say. The front end puts ops in the place of each call, and checks nothing that is asked for here.
internal static class Intrinsic
{
    /// Between numbers and enums, by the sign of the source. A float must fit the integer that it becomes.
    internal static extern TTo Convert<TFrom, TTo>(TFrom value);

    /// Between a float and the integer of its width.
    internal static extern TTo Bitcast<TFrom, TTo>(TFrom value);

    /// The object must be null or a `T`.
    internal static extern T Retype<T>(object value) where T : class;

    /// Reads from a string of the runtime, at an offset in bytes.
    internal static extern T Peek<T>(Str text, long offset);

    /// As `ref array[index]`, but the array may be of a narrower type, so nothing may be stored unless it is not.
    internal static extern ref T At<T>(T[] array, int index);

    /// Both runs must lie in their arrays. They may overlap.
    internal static extern void Copy<T>(ref T target, ref T source, long count);

    /// The name of the object's class, as `ToString` gives it, in code points.
    internal static extern Str ClassName(object value);

    internal static extern bool IsExactly<T>(object value);

    /// An object with the fields of `value`, whose class must be exactly `T`.
    internal static extern object Duplicate<T>(object value);

    /// An object of the delegate type that the class `T` belongs to, with no field set.
    internal static extern System.Delegate NewDelegate<T>();

    internal static extern T Construct<T>();
    internal static extern void RunStaticConstructor<T>();

    /// These pass each field of a struct to `Equality.SameField` and `Equality.HashField`.
    internal static extern bool SameFields<T>(T left, T right);
    internal static extern int HashFields<T>(T value);

    internal static extern string Name<T>();
    internal static extern int SizeOf<T>();
    internal static extern bool IsValueType<T>();
    internal static extern bool IsSigned<T>();
    internal static extern bool IsFlags<T>();

    /// The names of an enum's constants, with a NUL between them.
    internal static extern string EnumNames<T>();

    /// Their values, extended by the sign, each as 16 hexadecimal digits.
    internal static extern string EnumValues<T>();

    // In these, `T` is `float` or `double`.
    internal static extern T Abs<T>(T value);
    internal static extern T Sqrt<T>(T value);
    internal static extern T Floor<T>(T value);
    internal static extern T Ceiling<T>(T value);
    internal static extern T Truncate<T>(T value);
    internal static extern T RoundEven<T>(T value);
    internal static extern T Exp<T>(T value);
    internal static extern T Log<T>(T value);
    internal static extern T Sin<T>(T value);
    internal static extern T Cos<T>(T value);
    internal static extern T Pow<T>(T value, T power);
    internal static extern T CopySign<T>(T magnitude, T sign);
}
