using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;
using Terrace;

namespace System.Collections.Generic;

public partial class List<T> : IList<T>, IReadOnlyList<T>, IList
{
    T[] items;
    int count;
    int version;

    public List() => items = new T[0];
    public List(int capacity) => items = new T[capacity >= 0 ? capacity : throw Fail.Negative("capacity")];

    public List(IEnumerable<T> source) : this(source is ICollection<T> collection ? collection.Count : 0) => AddRange(source);

    public int Count => count;

    public int Capacity
    {
        get => items.Length;
        set
        {
            if (value < count) throw Fail.Range("value", "capacity was less than the current size.");
            if (value != items.Length) items = Vectors.Resized(items, count, value);
        }
    }

    public T this[int index]
    {
        get
        {
            if ((uint)index >= (uint)count) throw Fail.Index();
            return items[index];
        }
        set
        {
            if ((uint)index >= (uint)count) throw Fail.Index();
            items[index] = value;
            version++;
        }
    }

    public void Add(T item)
    {
        int index = count;
        if ((uint)index >= (uint)items.Length) Grow(1);
        items[index] = item;
        count = index + 1;
        version++;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Grow(int extra) => items = Vectors.Resized(items, count, Vectors.GrownLength(items.Length, checked(count + extra)));

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)count) throw Fail.Range("index", "Index must be within the bounds of the List.");
        OpenGap(index, 1);
        items[index] = item;
        count++;
        version++;
    }

    void OpenGap(int index, int size)
    {
        if (items.Length - count < size) Grow(size);
        if (index < count) Vectors.Copy(items, index, items, index + size, count - index);
    }

    public void AddRange(IEnumerable<T> source) => InsertRange(count, source);

    public void InsertRange(int index, IEnumerable<T> source)
    {
        Check.NotNull(source, "collection");
        if ((uint)index > (uint)count) throw Fail.Position();
        if (source is not ICollection<T> collection)
        {
            foreach (T item in source) Insert(index++, item);
            return;
        }
        int size = collection.Count;
        if (size <= 0) return;
        if (collection == this) collection = GetRange(0, count);
        OpenGap(index, size);
        collection.CopyTo(items, index);
        count += size;
        version++;
    }

    public void Clear() => Truncate(0);

    void Truncate(int length)
    {
        Vectors.Clear(items, length, count - length);
        count = length;
        version++;
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)count) throw Fail.Index();
        int last = --count;
        if (index < last) Vectors.Copy(items, index + 1, items, index, last - index);
        items[last] = default;
        version++;
    }

    public void RemoveRange(int index, int size)
    {
        Check.Run(index, size, count);
        if (size == 0) return;
        Vectors.Copy(items, index + size, items, index, count - index - size);
        Truncate(count - size);
    }

    public int RemoveAll(Predicate<T> match)
    {
        Check.NotNull(match, "match");
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (!match(items[i])) items[kept++] = items[i];
        int removed = count - kept;
        if (removed > 0) Truncate(kept);
        return removed;
    }

    public void TrimExcess()
    {
        if (count < (int)(items.Length * 0.9)) Capacity = count;
    }

    /// Hands the array over to a collection that takes this list's place.
    internal T[] Surrender(out int used)
    {
        used = count;
        return items;
    }

    public T[] ToArray() => count == 0 ? Array.Empty<T>() : Vectors.Resized(items, count, count);
    public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);
    public void CopyTo(T[] target) => CopyTo(target, 0);
    public void CopyTo(T[] target, int start) => Vectors.CopyChecked(items, 0, target, start, count);

    public void CopyTo(int index, T[] target, int start, int size)
    {
        if (count - index < size) throw Fail.Run();
        Vectors.CopyChecked(items, index, target, start, size);
    }

    public List<T> GetRange(int index, int size)
    {
        Check.Run(index, size, count);
        var range = new List<T>(size) { count = size };
        Vectors.Copy(items, index, range.items, 0, size);
        return range;
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        Check.NotNull(converter, "converter");
        var converted = new List<TOutput>(count);
        for (int i = 0; i < count; i++) converted.items[converted.count++] = converter(items[i]);
        return converted;
    }

    public void ForEach(Action<T> action)
    {
        Check.NotNull(action, "action");
        int expected = version;
        for (int i = 0; i < count && version == expected; i++) action(items[i]);
        if (version != expected) throw Fail.Modified();
    }

    public void Reverse() => Reverse(0, count);

    public void Reverse(int index, int size)
    {
        Check.Run(index, size, count);
        Vectors.Reverse(items, index, size);
        version++;
    }

    public void Sort()
    {
        Sorting.ByDefault(items, (Nothing[])null, 0, count);
        version++;
    }

    public void Sort(IComparer<T> comparer) => Sort(0, count, comparer);

    public void Sort(int index, int size, IComparer<T> comparer)
    {
        Check.Run(index, size, count);
        Sorting.ByComparer(items, (Nothing[])null, index, size, comparer);
        version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        Sorting.ByComparison(items, count, comparison);
        version++;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);

    // Through an interface, the enumerator of an empty collection does not see later changes.
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Vectors.NoItems<T>() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    bool ICollection<T>.IsReadOnly => false;
    bool IList.IsReadOnly => false;
    bool IList.IsFixedSize => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array target, int start) => Untyped.Copy(items, count, target, start);
    bool IList.Contains(object item) => Untyped.Fits<T>(item) && Contains((T)item);
    int IList.IndexOf(object item) => Untyped.Fits<T>(item) ? IndexOf((T)item) : -1;
    void IList.Insert(int index, object item) => Insert(index, Untyped.Value<T>(item, "item"));
    void IList.Remove(object item) => _ = Untyped.Fits<T>(item) && Remove((T)item);

    object IList.this[int index]
    {
        get => this[index];
        set => this[index] = Untyped.Value<T>(value);
    }

    int IList.Add(object item)
    {
        Add(Untyped.Value<T>(item, "item"));
        return count - 1;
    }

    public struct Enumerator : IEnumerator<T>
    {
        readonly List<T> list;
        readonly int version;

        /// It is -1 at the end, which as an unsigned number is past any count.
        int next;
        T current;

        internal Enumerator(List<T> list)
        {
            this.list = list;
            version = list.version;
        }

        public T Current => current;
        object IEnumerator.Current => next > 0 ? current : throw Fail.NoCurrent();
        public void Dispose() { }

        public bool MoveNext()
        {
            if (version != list.version) throw Fail.Modified();
            if ((uint)next < (uint)list.count)
            {
                current = list.items[next++];
                return true;
            }
            current = default;
            next = -1;
            return false;
        }

        void IEnumerator.Reset() => this = version == list.version ? new Enumerator(list) : throw Fail.Modified();
    }
}
