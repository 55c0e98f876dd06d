using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class Collection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, IList
{
    public Collection() : this(new List<T>()) { }

    protected IList<T> Items { get; } = list ?? throw Fail.Null("list");

    public int Count => Items.Count;
    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] target, int start) => Items.CopyTo(target, start);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    public T this[int index]
    {
        get => Items[index];
        set => SetItem(Checked(index), value);
    }

    public void Add(T item) => InsertItem(Writable.Count, item);
    public void Insert(int index, T item) =>
        InsertItem((uint)Writable.Count >= (uint)index ? index : throw Fail.Position(), item);
    public void RemoveAt(int index) => RemoveItem(Checked(index));

    public void Clear()
    {
        _ = Writable;
        ClearItems();
    }

    public bool Remove(T item)
    {
        int index = Writable.IndexOf(item);
        if (index >= 0) RemoveItem(index);
        return index >= 0;
    }

    protected virtual void ClearItems() => Items.Clear();
    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
    protected virtual void SetItem(int index, T item) => Items[index] = item;

    IList<T> Writable => Items.IsReadOnly ? throw Fail.ReadOnly() : Items;
    int Checked(int index) => (uint)Writable.Count > (uint)index ? index : throw Fail.Index();

    object IList.this[int index]
    {
        get => Items[index];
        set => this[index] = Untyped.Value<T>(value);
    }

    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable)Items).GetEnumerator();
    bool IList.IsFixedSize => Items is IList inner ? inner.IsFixedSize : Items.IsReadOnly;
    bool IList.IsReadOnly => Items.IsReadOnly;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => Items is ICollection inner ? inner.SyncRoot : this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(Items, target, start);
    bool IList.Contains(object item) => Untyped.Fits<T>(item) && Contains((T)item);
    int IList.IndexOf(object item) => Untyped.Fits<T>(item) ? IndexOf((T)item) : -1;

    int IList.Add(object item)
    {
        _ = Writable;
        Add(Untyped.Value<T>(item));
        return Count - 1;
    }

    void IList.Insert(int index, object item)
    {
        _ = Writable;
        Insert(index, Untyped.Value<T>(item));
    }

    void IList.Remove(object item)
    {
        _ = Writable;
        if (Untyped.Fits<T>(item)) Remove((T)item);
    }
}
