using System.Collections;
using System.Collections.Generic;
using Terrace;

namespace System.Linq;

/// A result that is a list which cannot be written, so that later operators can count it and jump into it.
internal abstract class ComputedList<T> : IList<T>, IReadOnlyList<T>
{
    public abstract int Count { get; }
    protected abstract T At(int index);

    public T this[int index]
    {
        get => (uint)index < (uint)Count ? At(index) : throw Fail.Range("index");
        set => throw new NotSupportedException();
    }

    public int IndexOf(T item)
    {
        for (int i = 0; i < Count; i++)
            if (Equality.Equal(At(i), item)) return i;
        return -1;
    }

    public void CopyTo(T[] target, int start)
    {
        int count = Count;
        Check.Room(target, start, count);
        for (int i = 0; i < count; i++) target[start + i] = At(i);
    }

    public IEnumerator<T> GetEnumerator()
    {
        for (int i = 0; i < Count; i++) yield return At(i);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public bool Contains(T item) => IndexOf(item) >= 0;
    public bool IsReadOnly => true;
    public void Add(T item) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();
    public void Insert(int index, T item) => throw new NotSupportedException();
    public bool Remove(T item) => throw new NotSupportedException();
    public void RemoveAt(int index) => throw new NotSupportedException();
}

internal sealed class IntegerRange(int start, int count) : ComputedList<int>
{
    public override int Count => count;
    protected override int At(int index) => start + index;
}

internal sealed class Repetition<T>(T item, int count) : ComputedList<T>
{
    public override int Count => count;
    protected override T At(int index) => item;
}

/// At most `limit` items from `start` on, of whatever the list holds when it is asked.
internal sealed class Slice<T> : ComputedList<T>
{
    readonly IList<T> list;
    readonly long start;
    readonly int limit;

    internal Slice(IList<T> list, int start, int limit)
    {
        var outer = list as Slice<T>;
        if (start < 0) start = 0;
        if (outer != null && limit > outer.limit - start) limit = outer.limit - start;
        this.list = outer?.list ?? list;
        this.start = start + (outer?.start ?? 0);
        this.limit = limit < 0 ? 0 : limit;
    }

    public override int Count => list.Count - start is > 0 and long rest ? rest < limit ? (int)rest : limit : 0;
    protected override T At(int index) => list[(int)start + index];
}
