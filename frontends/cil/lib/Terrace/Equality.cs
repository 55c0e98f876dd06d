using System;

namespace Terrace;

/// The default equality, hash and order of any type, with no box unless the type offers no other way.
///
/// A generic method that is `extern`, in any class of the library, stands for the first method whose name is its own
/// and a suffix, and whose constraints hold. The suffix `_Nullable` takes the `U` of a `U?`.
internal static class Equality
{
    internal static extern bool Equal<T>(T left, T right);

    static bool Equal_Nullable<T>(T? left, T? right) where T : struct =>
        left.HasValue == right.HasValue && (!left.HasValue || Equal(left.GetValueOrDefault(), right.GetValueOrDefault()));

    static bool Equal_Enum<T>(T left, T right) where T : struct, Enum => Bits(left) == Bits(right);

    static bool Equal_Equatable<T>(T left, T right) where T : IEquatable<T>
    {
        if (left == null) return right == null ? true : false;
        if (right == null) return false;
        return left.Equals(right);
    }

    static bool Equal_Any<T>(T left, T right)
    {
        if (left == null) return right == null;
        if (right == null) return false;
        return left.Equals(right);
    }

    internal static extern int Hash<T>(T value);

    static int Hash_Enum<T>(T value) where T : struct, Enum => Enum.Hash(Bits(value), Intrinsic.SizeOf<T>());

    static int Hash_Any<T>(T value)
    {
        if (value == null) return 0;
        return value.GetHashCode();
    }

    /// A struct's `GetHashCode` may change the struct.
    internal static extern int HashInPlace<T>(ref T value);

    static int HashInPlace_Enum<T>(ref T value) where T : struct, Enum => Hash(value);

    static int HashInPlace_Any<T>(ref T value)
    {
        if (value == null) return 0;
        return value.GetHashCode();
    }

    internal static extern int Compare<T>(T left, T right);

    static int Compare_Nullable<T>(T? left, T? right) where T : struct =>
        left.HasValue && right.HasValue
            ? Compare(left.GetValueOrDefault(), right.GetValueOrDefault())
            : left.HasValue.CompareTo(right.HasValue);

    static int Compare_Enum<T>(T left, T right) where T : struct, Enum =>
        Enum.Order(Bits(left), Bits(right), Intrinsic.SizeOf<T>(), Intrinsic.IsSigned<T>());

    static int Compare_Comparable<T>(T left, T right) where T : IComparable<T>
    {
        if (left == null) return right == null ? 0 : -1;
        if (right == null) return 1;
        return left.CompareTo(right);
    }

    static int Compare_Any<T>(T left, T right) => CompareObjects(left, right);

    internal static int CompareObjects(object left, object right)
    {
        if (left == right) return 0;
        if (left == null) return -1;
        if (right == null) return 1;
        if (left is IComparable comparable) return comparable.CompareTo(right);
        if (right is IComparable other) return -other.CompareTo(left);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    static long Bits<T>(T value) => Intrinsic.Convert<T, long>(value);

    /// `ValueType.Equals` asks each field's `Equals(object)`, whatever else the field's type offers.
    static bool SameField<T>(bool soFar, T left, T right) => soFar && Equal_Any(left, right);

    static int HashField<T>(int soFar, T field) => soFar * 31 + Hash(field);
}
