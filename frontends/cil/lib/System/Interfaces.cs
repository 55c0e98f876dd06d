namespace System;

public interface IDisposable
{
    void Dispose();
}

public interface ICloneable
{
    object Clone();
}

public interface IEquatable<T>
{
    bool Equals(T other);
}

public interface IComparable
{
    int CompareTo(object other);
}

public interface IComparable<in T>
{
    int CompareTo(T other);
}
