using Terrace;

namespace System.Collections.Generic;

public abstract class Comparer<T> : IComparer<T>, IComparer
{
    static Comparer<T> usual;

    public static Comparer<T> Default => usual ??= new DefaultComparer<T>();

    public static Comparer<T> Create(Comparison<T> comparison) =>
        new ComparisonComparer<T>(comparison ?? throw Fail.Null("comparison"));

    public abstract int Compare(T left, T right);

    int IComparer.Compare(object left, object right) =>
        left == null ? right == null ? 0 : -1
        : right == null ? 1
        : left is T && right is T ? Compare((T)left, (T)right) : throw Comparers.WrongType();
}

public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
{
    static EqualityComparer<T> usual;

    public static EqualityComparer<T> Default => usual ??= new DefaultEqualityComparer<T>();

    public abstract bool Equals(T left, T right);
    public abstract int GetHashCode(T value);

    bool IEqualityComparer.Equals(object left, object right) =>
        left == right || left != null && right != null
            && (left is T && right is T ? Equals((T)left, (T)right) : throw Comparers.WrongType());

    int IEqualityComparer.GetHashCode(object value) =>
        value == null ? 0 : value is T ? GetHashCode((T)value) : throw Comparers.WrongType();
}

internal sealed class DefaultComparer<T> : Comparer<T>
{
    public override int Compare(T left, T right) => Equality.Compare(left, right);
}

internal sealed class ComparisonComparer<T>(Comparison<T> comparison) : Comparer<T>
{
    public override int Compare(T left, T right) => comparison(left, right);
}

internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
{
    public override bool Equals(T left, T right) => Equality.Equal(left, right);
    public override int GetHashCode(T value) => Equality.Hash(value);
}

/// Collections keep null for the default comparer, which spares them the call.
internal static class Comparers
{
    internal static IComparer<T> OrNull<T>(IComparer<T> comparer) => comparer is DefaultComparer<T> ? null : comparer;

    internal static IEqualityComparer<T> OrNull<T>(IEqualityComparer<T> comparer) =>
        comparer is DefaultEqualityComparer<T> ? null : comparer;

    internal static int Compare<T>(IComparer<T> comparer, T left, T right) =>
        comparer == null ? Equality.Compare(left, right) : comparer.Compare(left, right);

    internal static bool Equal<T>(IEqualityComparer<T> comparer, T left, T right) =>
        comparer == null ? Equality.Equal(left, right) : comparer.Equals(left, right);

    internal static Exception WrongType() =>
        new ArgumentException("Type of argument is not compatible with the generic comparer.");
}
