using Terrace;

namespace System;

public class Object
{
    public Object() { }

    // Finalizers never run.
    ~Object() { }

    public virtual bool Equals(object other) => this == other;
    public virtual int GetHashCode() => Runtime.CompilerServices.RuntimeHelpers.GetHashCode(this);
    public virtual string ToString() => ClassName();
    public Type GetType() => Type.Of(this);
    protected object MemberwiseClone() => ShallowCopy();

    public static bool Equals(object left, object right) => left == right || left != null && right != null && left.Equals(right);
    public static bool ReferenceEquals(object left, object right) => left == right;

    internal string ClassName() => Support.FromHost(Intrinsic.ClassName(this));
    internal virtual extern object ShallowCopy();
}

public abstract class ValueType
{
    public override bool Equals(object other) => other != null && HasFieldsOf(other);
    public override int GetHashCode() => HashOfFields();

    internal virtual extern bool HasFieldsOf(object other);
    internal virtual extern int HashOfFields();
}

public struct Void
{
}

public static class Activator
{
    public static T CreateInstance<T>() => Intrinsic.Construct<T>();
}
