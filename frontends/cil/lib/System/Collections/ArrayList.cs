using Terrace;

namespace System.Collections;

public class ArrayList : IList, ICloneable, Cursor.ISource
{
    object[] items;
    int size, version;

    public ArrayList() => items = new object[0];

    public ArrayList(int capacity) =>
        items = new object[capacity >= 0 ? capacity : throw Fail.Range("capacity", "'capacity' must be non-negative.")];

    public ArrayList(ICollection source) : this((source ?? throw Fail.Null("c")).Count)
    {
        if (items.Length > 0) AddRange(source);
    }

    int Cursor.ISource.Version => version;
    int Cursor.ISource.Size => size;
    object Cursor.ISource.At(int index) => items[index];

    public virtual int Count => size;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual int Capacity
    {
        get => items.Length;
        set
        {
            if (value < size) throw Fail.Range("value", "capacity was less than the current size.");
            if (value != items.Length) items = Vectors.Resized(items, size, value > 0 ? value : 4);
        }
    }

    public virtual object this[int index]
    {
        get => items[Checked(index)];
        set
        {
            items[Checked(index)] = value;
            version++;
        }
    }

    int Checked(int index) => (uint)index < (uint)size ? index : throw Fail.Index();

    void CheckRun(int index, int count)
    {
        Check.NotNegative(index, "index");
        Check.NotNegative(count, "count");
        if (size - index < count) throw Fail.Run();
    }

    void Open(int index, int count)
    {
        if (index < 0 || index > size) throw Fail.Position();
        if (count <= 0) return;
        if (count > items.Length - size) Capacity = Vectors.GrownLength(items.Length, size + count);
        Vectors.Copy(items, index, items, index + count, size - index);
        size += count;
        version++;
    }

    void Close(int index, int count)
    {
        Vectors.Copy(items, index + count, items, index, size - index - count);
        Vectors.Clear(items, size -= count, count);
        version++;
    }

    public virtual int Add(object item)
    {
        Open(size, 1);
        items[size - 1] = item;
        return size - 1;
    }

    public virtual void Insert(int index, object item)
    {
        Open(index, 1);
        items[index] = item;
    }

    public virtual void AddRange(ICollection source) => InsertRange(size, source);

    public virtual void InsertRange(int index, ICollection source)
    {
        Check.NotNull(source, "c");
        if (index < 0 || index > size) throw Fail.Position();
        int count = source.Count;
        if (count <= 0) return;
        var added = new object[count];
        source.CopyTo(added, 0);
        Open(index, count);
        Vectors.Copy(added, 0, items, index, count);
    }

    public virtual void Remove(object item)
    {
        if (IndexOf(item) is >= 0 and var index) RemoveAt(index);
    }

    public virtual void RemoveRange(int index, int count)
    {
        CheckRun(index, count);
        if (count > 0) Close(index, count);
    }

    public virtual void RemoveAt(int index) => Close(Checked(index), 1);
    public virtual void Clear() => Close(0, size);
    public virtual void TrimToSize() => Capacity = size;
    public virtual bool Contains(object item) => Array.IndexOf((Array)items, item, 0, size) >= 0;
    public virtual int IndexOf(object item) => Array.IndexOf((Array)items, item, 0, size);
    public virtual int LastIndexOf(object item) => size == 0 ? -1 : Array.LastIndexOf((Array)items, item, size - 1, size);
    public virtual int BinarySearch(object item) => BinarySearch(0, Count, item, null);
    public virtual int BinarySearch(object item, IComparer comparer) => BinarySearch(0, Count, item, comparer);

    public virtual int BinarySearch(int index, int count, object item, IComparer comparer)
    {
        CheckRun(index, count);
        return Array.BinarySearch((Array)items, index, count, item, comparer);
    }

    public virtual void Reverse() => Reverse(0, Count);

    public virtual void Reverse(int index, int count)
    {
        CheckRun(index, count);
        Vectors.Reverse(items, index, count);
        version++;
    }

    public virtual void Sort() => Sort(0, Count, Comparer.Default);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);

    public virtual void Sort(int index, int count, IComparer comparer)
    {
        CheckRun(index, count);
        Array.Sort((Array)items, index, count, comparer);
        version++;
    }

    public virtual void CopyTo(Array target) => CopyTo(target, 0);

    public virtual void CopyTo(Array target, int start)
    {
        if (target != null) Untyped.CheckVector(target, "array");
        Array.Copy(items, 0, target, start, size);
    }

    public virtual object[] ToArray() => size == 0 ? Array.Empty<object>() : Vectors.Resized(items, size, size);
    public virtual object Clone() => new ArrayList { items = Vectors.Resized(items, size, size), size = size };
    public virtual IEnumerator GetEnumerator() => new Cursor(this);
}
