using System;

namespace Terrace;

/// A virtual method of the library that is `extern` runs the method of its name here, with the object's class as `T`.
internal static class PerClass
{
    static object ShallowCopy<T>(object self) => Intrinsic.Duplicate<T>(self);

    static bool HasFieldsOf<T>(ValueType self, object other) =>
        Intrinsic.IsExactly<T>(other) && Intrinsic.SameFields((T)(object)self, (T)other);

    static int HashOfFields<T>(ValueType self) => Intrinsic.HashFields((T)(object)self);

    static Delegate NewPair<T>(Delegate self) => Intrinsic.NewDelegate<T>();

    static long Bits<T>(Enum self) => Intrinsic.Convert<T, long>((T)(object)self);
    static Enum WithBits<T>(Enum self, long bits) => (Enum)(object)Intrinsic.Convert<long, T>(bits);
    static Array NewArray<T>(Enum self, int length) => new T[length];
    static EnumTable Table<T>(Enum self) => EnumTable.Of<T>();
}
