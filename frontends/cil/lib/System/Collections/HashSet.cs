using Terrace;

namespace System.Collections.Generic;

public class HashSet<T> : ISet<T>, IReadOnlyCollection<T>
{
    HashTable<T, Nothing> table;

    public HashSet() { }
    public HashSet(IEqualityComparer<T> comparer) => table.comparer = Comparers.OrNull(comparer);
    public HashSet(IEnumerable<T> source) : this(source, null) { }

    public HashSet(IEnumerable<T> source, IEqualityComparer<T> comparer) : this(comparer)
    {
        Check.NotNull(source, "collection");
        int size = source is ICollection<T> collection ? collection.Count : 0;
        if (size > 0 && Alike(source) is { } set && set.table.Capacity <= TableSizes.AtLeast(2 * size + 2))
        {
            // The free entries are copied too.
            table = set.table;
            table.Resize(table.Capacity);
            return;
        }
        if (size > 0) table.Resize(size);
        UnionWith(source);
        if (Count > 0 && table.Capacity / Count > 3) table.Trim();
    }

    public int Count => table.count;
    public IEqualityComparer<T> Comparer => table.comparer ?? EqualityComparer<T>.Default;
    public bool Add(T item) => table.FindOrAdd(item, default) < 0;
    public bool Contains(T item) => table.Find(item) >= 0;
    public bool Remove(T item) => table.Remove(item);
    public void Clear() => table.Clear();
    public void TrimExcess() => table.Trim();
    public void CopyTo(T[] target) => CopyTo(target, 0, Count);
    public void CopyTo(T[] target, int start) => CopyTo(target, start, Count);

    public void CopyTo(T[] target, int start, int count)
    {
        Check.SetRoom(target, start, count, "arrayIndex");
        for (int i = 0, stop = start + count; i < table.end && start < stop; i++)
            if (table.IsUsed(i)) target[start++] = table.entries[i].key;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        Check.NotNull(match, "match");
        int removed = 0;
        for (int i = 0; i < table.end; i++)
            if (table.IsUsed(i) && table.entries[i].key is var item && match(item) && Remove(item)) removed++;
        return removed;
    }

    /// `other`, if it is a set that compares as this one does.
    HashSet<T> Alike(IEnumerable<T> other) => other is HashSet<T> set && Equals(table.comparer, set.table.comparer) ? set : null;

    public void UnionWith(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if (other == this) Clear();
        if (Count == 0) return;
        foreach (T item in other) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if (Count == 0 || other == this) return;
        if (other is ICollection<T> { Count: 0 })
        {
            Clear();
            return;
        }
        if (Alike(other) is { } set)
        {
            for (int i = 0; i < table.end; i++)
                if (table.IsUsed(i) && !set.Contains(table.entries[i].key)) table.RemoveAt(i);
            return;
        }
        var isShared = new bool[table.end];
        foreach (T item in other)
            if (table.Find(item) is >= 0 and int index) isShared[index] = true;
        for (int i = 0; i < isShared.Length; i++)
            if (!isShared[i] && table.IsUsed(i)) table.RemoveAt(i);
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if (Count == 0) UnionWith(other);
        else if (other == this) Clear();
        else if (Alike(other) is not { } set) Toggle(other);
        else
            foreach (T item in set)
                if (!Remove(item)) Add(item);
    }

    /// `other` may repeat an item, so nothing is removed until its end.
    void Toggle(IEnumerable<T> other)
    {
        var isNew = new bool[table.end];
        var isShared = new bool[table.end];
        foreach (T item in other)
        {
            int index = table.FindOrAdd(item, default);
            if ((uint)~index < (uint)isNew.Length) isNew[~index] = true;
            if ((uint)index < (uint)isNew.Length) isShared[index] = !isNew[index];
        }
        for (int i = 0; i < isShared.Length; i++)
            if (isShared[i] && table.IsUsed(i)) table.RemoveAt(i);
    }

    public bool Overlaps(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if (Count == 0) return false;
        foreach (T item in other)
            if (Contains(item)) return true;
        return false;
    }

    public bool IsSupersetOf(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        foreach (T item in other)
            if (!Contains(item)) return false;
        return true;
    }

    public bool IsSubsetOf(IEnumerable<T> other) =>
        Alike(other) is { } set ? set.IsSupersetOf(this) : Count == 0 && other != null || Shared(other, false, out _) == Count;

    public bool IsProperSubsetOf(IEnumerable<T> other) =>
        Alike(other) is { } set ? Count < set.Count && set.IsSupersetOf(this)
        : Shared(other, false, out bool more) == Count && more;

    public bool IsProperSupersetOf(IEnumerable<T> other) =>
        (Count > 0 || other == null) && Shared(other, true, out bool more) < Count && !more;

    public bool SetEquals(IEnumerable<T> other) => Shared(other, true, out bool more) == Count && !more;

    /// How many of this set's items `other` has, and whether it has more.
    int Shared(IEnumerable<T> other, bool stopsAtMore, out bool hasMore)
    {
        Check.NotNull(other, "other");
        var isSeen = new bool[table.end];
        int shared = 0;
        hasMore = false;
        foreach (T item in other)
        {
            int index = table.Find(item);
            if (index < 0)
            {
                hasMore = true;
                if (stopsAtMore || Count == 0) break;
            }
            else if (!isSeen[index])
            {
                isSeen[index] = true;
                shared++;
            }
        }
        return shared;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Count == 0 ? Vectors.NoItems<T>() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    void ICollection<T>.Add(T item) => Add(item);
    bool ICollection<T>.IsReadOnly => false;

    public struct Enumerator : IEnumerator<T>
    {
        readonly HashSet<T> owner;
        readonly int version;
        int next;
        T current;

        internal Enumerator(HashSet<T> owner)
        {
            this.owner = owner;
            version = owner.table.version;
        }

        public T Current => current;
        public void Dispose() { }

        public bool MoveNext()
        {
            bool goesOn = owner.table.Advance(ref next, version);
            current = goesOn ? owner.table.entries[next - 1].key : default;
            return goesOn;
        }

        object IEnumerator.Current => next > 0 ? current : throw Fail.NoCurrent();
        void IEnumerator.Reset() => this = version == owner.table.version ? new Enumerator(owner) : throw Fail.Modified();
    }
}
