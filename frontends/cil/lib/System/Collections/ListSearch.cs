using Terrace;

namespace System.Collections.Generic;

public partial class List<T>
{
    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Vectors.IndexOf(items, item, 0, count);
    public int IndexOf(T item, int index) => IndexOf(item, index, count - index);

    public int IndexOf(T item, int index, int size)
    {
        if (index > count) throw Fail.Position();
        if (index >= 0 && (size < 0 || index > count - size)) throw Fail.Count();
        return Array.IndexOf(items, item, index, size);
    }

    public int LastIndexOf(T item) => LastIndexOf(item, count - 1, count);
    public int LastIndexOf(T item, int index) => index < count ? LastIndexOf(item, index, index + 1) : throw Fail.Index();

    public int LastIndexOf(T item, int index, int size)
    {
        if (count == 0) return -1;
        if (index < 0) throw Fail.Negative("index");
        if (size < 0) throw Fail.Negative("count");
        if (index >= count) throw Fail.Range("index", "Larger than collection size.");
        if (size > index + 1) throw Fail.Range("count", "Larger than collection size.");
        return Array.LastIndexOf(items, item, index, size);
    }

    public int BinarySearch(T item) => Sorting.Search(items, 0, count, item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => Sorting.Search(items, 0, count, item, comparer);

    public int BinarySearch(int index, int size, T item, IComparer<T> comparer)
    {
        Check.Run(index, size, count);
        return Sorting.Search(items, index, size, item, comparer);
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;

    public bool TrueForAll(Predicate<T> match)
    {
        Check.NotNull(match, "match");
        for (int i = 0; i < count; i++)
            if (!match(items[i])) return false;
        return true;
    }

    public T Find(Predicate<T> match)
    {
        Check.NotNull(match, "match");
        for (int i = 0; i < count; i++)
            if (match(items[i])) return items[i];
        return default;
    }

    public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and int index ? items[index] : default;

    public List<T> FindAll(Predicate<T> match)
    {
        Check.NotNull(match, "match");
        var found = new List<T>();
        for (int i = 0; i < count; i++)
            if (match(items[i])) found.Add(items[i]);
        return found;
    }

    public int FindIndex(Predicate<T> match) => FindIndex(0, count, match);
    public int FindIndex(int start, Predicate<T> match) => FindIndex(start, count - start, match);

    public int FindIndex(int start, int size, Predicate<T> match)
    {
        Array.CheckForward(start, size, count);
        Check.NotNull(match, "match");
        for (int i = start; i < start + size; i++)
            if (match(items[i])) return i;
        return -1;
    }

    public int FindLastIndex(Predicate<T> match) => FindLastIndex(count - 1, count, match);
    public int FindLastIndex(int start, Predicate<T> match) => FindLastIndex(start, start + 1, match);

    public int FindLastIndex(int start, int size, Predicate<T> match)
    {
        Check.NotNull(match, "match");
        Array.CheckBackward(start, size, count);
        for (int i = start; i > start - size; i--)
            if (match(items[i])) return i;
        return -1;
    }
}
