using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class ReadOnlyCollection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, IList
{
    protected IList<T> Items { get; } = list ?? throw Fail.Null("list");

    public int Count => Items.Count;
    public T this[int index] => Items[index];
    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] target, int start) => Items.CopyTo(target, start);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    T IList<T>.this[int index]
    {
        get => Items[index];
        set => throw Fail.ReadOnly();
    }

    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw Fail.ReadOnly();
    void ICollection<T>.Clear() => throw Fail.ReadOnly();
    bool ICollection<T>.Remove(T item) => throw Fail.ReadOnly();
    void IList<T>.Insert(int index, T item) => throw Fail.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw Fail.ReadOnly();

    object IList.this[int index]
    {
        get => Items[index];
        set => throw Fail.ReadOnly();
    }

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable)Items).GetEnumerator();
    bool IList.IsFixedSize => true;
    bool IList.IsReadOnly => true;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => Items is ICollection inner ? inner.SyncRoot : this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(Items, target, start);
    bool IList.Contains(object item) => Untyped.Fits<T>(item) && Contains((T)item);
    int IList.IndexOf(object item) => Untyped.Fits<T>(item) ? IndexOf((T)item) : -1;
    int IList.Add(object item) => throw Fail.ReadOnly();
    void IList.Clear() => throw Fail.ReadOnly();
    void IList.Insert(int index, object item) => throw Fail.ReadOnly();
    void IList.Remove(object item) => throw Fail.ReadOnly();
    void IList.RemoveAt(int index) => throw Fail.ReadOnly();
}
