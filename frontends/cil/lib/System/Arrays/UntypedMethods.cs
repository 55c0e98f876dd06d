using System.Collections;
using Terrace;

namespace System;

public abstract partial class Array
{
    static void CheckOneDimension(Array array)
    {
        if (array != null && array.Rank != 1) throw new RankException("Only single dimension arrays are supported here.");
    }

    bool HasAt(int index, object wanted) => Read(index) is { } item ? wanted != null && item.Equals(wanted) : wanted == null;

    public static int IndexOf(Array array, object item) => IndexOf(array, item, 0);
    public static int IndexOf(Array array, object item, int start) => IndexOf(array, item, start, LengthOf(array) - start);

    public static int IndexOf(Array array, object item, int start, int count)
    {
        CheckOneDimension(array);
        CheckForward(start, count, LengthOf(array));
        for (int i = start; i < start + count; i++)
            if (array.HasAt(i, item)) return i;
        return -1;
    }

    public static int LastIndexOf(Array array, object item) => LastIndexOf(array, item, LengthOf(array) - 1);
    public static int LastIndexOf(Array array, object item, int start) => LastIndexOf(array, item, start, start + 1);

    public static int LastIndexOf(Array array, object item, int start, int count)
    {
        if (LengthOf(array) == 0) return -1;
        if ((uint)start >= (uint)array.length) throw Fail.Index("startIndex");
        if (count < 0) throw Fail.Count();
        if (count > start + 1) throw Fail.Range("endIndex", "endIndex cannot be greater than startIndex.");
        CheckOneDimension(array);
        for (int i = start; i > start - count; i--)
            if (array.HasAt(i, item)) return i;
        return -1;
    }

    public static void Reverse(Array array) => Reverse(array, 0, LengthOf(array));

    public static void Reverse(Array array, int index, int count)
    {
        Check.Run(index, count, LengthOf(array), "length");
        CheckOneDimension(array);
        array.ReverseRange(index, count);
    }

    public static int BinarySearch(Array array, object item) => BinarySearch(array, item, null);

    public static int BinarySearch(Array array, object item, IComparer comparer) =>
        BinarySearch(array, 0, LengthOf(array), item, comparer);

    public static int BinarySearch(Array array, int index, int count, object item) =>
        BinarySearch(array, index, count, item, null);

    public static int BinarySearch(Array array, int index, int count, object item, IComparer comparer)
    {
        Check.Run(index, count, LengthOf(array), "length");
        CheckOneDimension(array);
        int low = index, high = index + count - 1;
        var order = new ObjectOrder(comparer);
        try
        {
            while (low <= high)
            {
                int middle = low + (high - low >> 1);
                int sign = order.Compare(array.Read(middle), item);
                if (sign == 0) return middle;
                if (sign < 0) low = middle + 1;
                else high = middle - 1;
            }
        }
        catch (Exception cause)
        {
            throw Sorting.Failed(cause);
        }
        return ~low;
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);
    public static void Sort(Array array, IComparer comparer) => Sort(array, null, 0, LengthOf(array), comparer);
    public static void Sort(Array array, int index, int count) => Sort(array, null, index, count, null);
    public static void Sort(Array array, int index, int count, IComparer comparer) => Sort(array, null, index, count, comparer);
    public static void Sort(Array keys, Array items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array items, IComparer comparer) =>
        Sort(keys, items, 0, LengthOf(keys, "keys"), comparer);

    public static void Sort(Array keys, Array items, int index, int count) => Sort(keys, items, index, count, null);

    public static void Sort(Array keys, Array items, int index, int count, IComparer comparer)
    {
        CheckOneDimension(keys);
        CheckOneDimension(items);
        CheckSort(keys, items, index, count);
        object[] boxedKeys = keys.Boxed(index, count), boxedItems = items?.Boxed(index, count);
        if (!new Introsort<object, object, ObjectOrder>(boxedKeys, boxedItems, new ObjectOrder(comparer)).Run(0, count))
            throw Sorting.Inconsistent(comparer?.ClassName() ?? "System.Collections.Comparer");
        for (int i = 0; i < count; i++)
        {
            keys.Write(index + i, boxedKeys[i]);
            items?.Write(index + i, boxedItems[i]);
        }
    }

    object[] Boxed(int start, int count)
    {
        var boxed = new object[count];
        for (int i = 0; i < count; i++) boxed[i] = Read(start + i);
        return boxed;
    }

    readonly struct ObjectOrder(IComparer comparer) : IOrder<object>
    {
        public bool IsTrusted => false;

        public int Compare(object left, object right) =>
            comparer == null ? Equality.CompareObjects(left, right) : comparer.Compare(left, right);
    }
}
