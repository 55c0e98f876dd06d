using Terrace;

namespace System;

/// The front end knows the order of the fields.
public struct Nullable<T> where T : struct
{
    readonly bool hasValue;

    // Not `readonly`, as its methods are to run on it and not on a copy.
    T value;

    public Nullable(T value)
    {
        hasValue = true;
        this.value = value;
    }

    public bool HasValue => hasValue;
    public T Value => hasValue ? value : throw new InvalidOperationException("Nullable object must have a value.");
    public T GetValueOrDefault() => value;
    public T GetValueOrDefault(T otherwise) => hasValue ? value : otherwise;
    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";
    public static implicit operator T?(T value) => new T?(value);
    public static explicit operator T(T? value) => value.Value;
}

public static class Nullable
{
    public static int Compare<T>(T? left, T? right) where T : struct => Equality.Compare(left, right);
    public static bool Equals<T>(T? left, T? right) where T : struct => Equality.Equal(left, right);
}
