using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// The result of `Select`. As in .NET, some operators go to its source, and call the selector only for what they keep.
internal abstract class Mapped<TResult> : IEnumerable<TResult>
{
    /// The length of the list that the items come from, or -1 if they come from something else.
    internal abstract int ListCount { get; }

    internal abstract IEnumerable<TResult> Skip(int count);
    internal abstract IEnumerable<TResult> Take(int count);
    internal abstract bool TryLast(out TResult found);
    internal abstract bool TryAt(int index, out TResult found);
    public abstract IEnumerator<TResult> GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

internal sealed class Mapped<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector) : Mapped<TResult>
{
    internal override int ListCount => source is IList<T> list ? list.Count : source is Mapped<T> inner ? inner.ListCount : -1;
    internal override IEnumerable<TResult> Skip(int count) => new Mapped<T, TResult>(source.Skip(count), selector);
    internal override IEnumerable<TResult> Take(int count) => new Mapped<T, TResult>(source.Take(count), selector);
    internal override bool TryLast(out TResult found) => Apply(Enumerable.TryLast(source, null, out T item), item, out found);

    internal override bool TryAt(int index, out TResult found) =>
        Apply(Enumerable.TryAt(source, index, out T item), item, out found);

    bool Apply(bool isFound, T item, out TResult result)
    {
        result = isFound ? selector(item) : default;
        return isFound;
    }

    public override IEnumerator<TResult> GetEnumerator()
    {
        foreach (T item in source) yield return selector(item);
    }
}
