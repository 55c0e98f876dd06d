namespace System.Collections.Generic;

public class SortedSet<T> : ISet<T>, IReadOnlyCollection<T>, ICollection
{
    readonly SearchTree<T, Nothing> tree;

    public SortedSet() : this((IComparer<T>)null) { }
    public SortedSet(IComparer<T> comparer) => tree = new SearchTree<T, Nothing>(comparer);
    public SortedSet(IEnumerable<T> source) : this(source, null) { }

    public SortedSet(IEnumerable<T> source, IComparer<T> comparer) : this(comparer)
    {
        // Of equal items, the one that a sort puts first is kept.
        var items = new List<T>(source);
        items.Sort(comparer);
        foreach (T item in items) Add(item);
    }

    public int Count => tree.count;
    public IComparer<T> Comparer => tree.comparer ?? Comparer<T>.Default;
    public T Min => Count == 0 ? default : tree.root.First.key;
    public T Max => Count == 0 ? default : tree.root.Last.key;
    public bool Add(T item) => tree.FindOrAdd(item, default) == null;
    public bool Remove(T item) => tree.Remove(item);
    public virtual bool Contains(T item) => tree.Find(item) != null;
    public virtual void Clear() => tree.Clear();
    public void CopyTo(T[] target) => CopyTo(target, 0, Count);
    public void CopyTo(T[] target, int start) => CopyTo(target, start, Count);

    public void CopyTo(T[] target, int start, int count)
    {
        Check.SetRoom(target, start, count, "index");
        for (var node = tree.root?.First; node != null && count-- > 0; node = node.Next) target[start++] = node.key;
    }

    public IEnumerable<T> Reverse()
    {
        int version = tree.version;
        for (var node = tree.root?.Last; node != null; node = node.Previous)
        {
            yield return node.key;
            if (version != tree.version) throw Fail.ModifiedSince();
        }
    }

    public int RemoveWhere(Predicate<T> match)
    {
        int removed = 0;
        foreach (T item in new List<T>(this).FindAll(match))
            if (Remove(item)) removed++;
        return removed;
    }

    SortedSet<T> AsSet(IEnumerable<T> other)
    {
        if (other is SortedSet<T> set && set.tree.comparer == tree.comparer) return set;
        set = new SortedSet<T>(tree.comparer);
        set.UnionWith(other);
        return set;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if (other == this) return;
        foreach (T item in other)
            if (!Contains(item)) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        Check.NotNull(other, "other");
        if (other == this) Clear();
        if (Count == 0) return;
        foreach (T item in other)
            if (Contains(item)) Remove(item);
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> set = AsSet(other);
        RemoveWhere(item => !set.Contains(item));

        // Of two equal items, .NET keeps the other's unless that is a set of the same order.
        if (set == other) return;
        for (var node = tree.root?.First; node != null; node = node.Next) node.key = set.tree.Find(node.key).key;
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in new List<T>(AsSet(other)))
            if (!Remove(item)) Add(item);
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

    public bool IsSubsetOf(IEnumerable<T> other) => AsSet(other).IsSupersetOf(this);
    public bool IsProperSubsetOf(IEnumerable<T> other) => AsSet(other) is var set && Count < set.Count && set.IsSupersetOf(this);
    public bool IsProperSupersetOf(IEnumerable<T> other) => AsSet(other) is var set && Count > set.Count && IsSupersetOf(set);
    public bool SetEquals(IEnumerable<T> other) => AsSet(other) is var set && Count == set.Count && IsSupersetOf(set);

    public Enumerator GetEnumerator() => new Enumerator(tree);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    void ICollection<T>.Add(T item) => Add(item);
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(this, target, start, "array");

    public struct Enumerator : IEnumerator<T>
    {
        SearchTree<T, Nothing>.Walk walk;

        internal Enumerator(SearchTree<T, Nothing> tree) => walk = new(tree);

        public T Current => walk.current.Key;
        public bool MoveNext() => walk.MoveNext();
        public void Dispose() { }
        object IEnumerator.Current => walk.Checked.Key;
        void IEnumerator.Reset() => walk = walk.Restarted();
    }
}
