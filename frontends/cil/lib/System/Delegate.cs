namespace System;

/// A delegate calls one method, or is a pair that invokes its `first` and then its `second`, which is no pair.
public abstract class Delegate : ICloneable
{
    // The front end sets these two. Each method of the program has a number of its own.
    internal object target;
    internal int method;

    internal Delegate first, second;

    internal Delegate() { }

    public object Target => Last.target;

    public virtual object Clone() => MemberwiseClone();

    Delegate Last => second ?? this;

    public Delegate[] GetInvocationList()
    {
        int count = 0;
        for (Delegate rest = this; (object)rest != null; rest = rest.first) count++;
        var all = new Delegate[count];
        for (Delegate rest = this; (object)rest != null; rest = rest.first) all[--count] = rest.Last;
        return all;
    }

    public static Delegate Combine(Delegate left, Delegate right)
    {
        if ((object)left == null || (object)right == null) return left ?? right;
        CheckAlike(left, right);
        foreach (Delegate each in right.GetInvocationList()) left = Pair(left, each);
        return left;
    }

    public static Delegate Combine(params Delegate[] delegates)
    {
        Delegate all = null;
        foreach (Delegate each in delegates ?? new Delegate[0]) all = Combine(all, each);
        return all;
    }

    /// Takes out the last run of methods that equals those of `value`.
    public static Delegate Remove(Delegate source, Delegate value)
    {
        if ((object)source == null || (object)value == null) return source;
        CheckAlike(source, value);
        Delegate[] all = source.GetInvocationList();
        int end = all.Length;
        for (Delegate rest = source; (object)rest != null; rest = rest.first, end--)
        {
            if (!rest.EndsWith(value, out Delegate kept)) continue;
            for (int i = end; i < all.Length; i++) kept = (object)kept == null ? all[i] : Pair(kept, all[i]);
            return kept;
        }
        return source;
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        for (Delegate before = null; (object)before != (object)source;) source = Remove(before = source, value);
        return source;
    }

    public override bool Equals(object other) =>
        other is Delegate value && ClassName() == value.ClassName() && EndsWith(value, out Delegate before) && (object)before == null;

    public override int GetHashCode() => Last.method;
    public static bool operator ==(Delegate left, Delegate right) => (object)left == null ? (object)right == null : left.Equals(right);
    public static bool operator !=(Delegate left, Delegate right) => !(left == right);

    bool EndsWith(Delegate end, out Delegate before)
    {
        for (before = this; (object)end != null; before = before.first, end = end.first)
            if ((object)before == null || before.Last.method != end.Last.method || before.Target != end.Target) return false;
        return true;
    }

    static void CheckAlike(Delegate left, Delegate right)
    {
        if (left.ClassName() != right.ClassName()) throw new ArgumentException("Delegates must be of the same type.");
    }

    static Delegate Pair(Delegate first, Delegate second)
    {
        Delegate pair = first.NewPair();
        pair.first = first;
        pair.second = second;
        return pair;
    }

    internal virtual extern Delegate NewPair();
}

public abstract class MulticastDelegate : Delegate
{
    internal MulticastDelegate() { }
}

// The compiler gives every delegate type a `BeginInvoke` that mentions these two.
public interface IAsyncResult
{
}

public delegate void AsyncCallback(IAsyncResult result);
