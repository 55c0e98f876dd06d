using Terrace;

namespace System;

/// Structs implement this, so that each kind of order gets a sort with its comparison inlined.
internal interface IOrder<T>
{
    /// If so, an inconsistent order gives some permutation and no exception.
    bool IsTrusted { get; }

    int Compare(T left, T right);
}

/// Quicksort about a median of three, with insertion for short runs and a heap for those that split badly.
/// Programs come to depend on where equal keys land, so the choices here are those that agree with .NET.
internal sealed class Introsort<TKey, TItem, TOrder>(TKey[] keys, TItem[] items, TOrder order) where TOrder : struct, IOrder<TKey>
{
    const int ShortRun = 16;

    /// False if the order was found to be inconsistent.
    internal bool Run(int start, int count)
    {
        int depth = 0;
        for (int rest = count; rest > 0; rest >>= 1) depth += 2;
        try
        {
            Sort(start, start + count - 1, depth);
            return true;
        }
        catch (IndexOutOfRangeException) when (!order.IsTrusted)
        {
            return false;
        }
        catch (Exception cause)
        {
            throw Sorting.Failed(cause);
        }
    }

    void Sort(int first, int last, int depth)
    {
        while (last - first >= ShortRun)
        {
            if (depth-- == 0)
            {
                SortByHeap(first, last - first + 1);
                return;
            }
            int pivot = Partition(first, last);
            Sort(pivot + 1, last, depth);
            last = pivot - 1;
        }
        if (last - first == 1) OrderTwo(first, last);
        else if (last - first == 2) OrderThree(first, first + 1, last);
        else SortByInsertion(first, last);
    }

    int Partition(int first, int last)
    {
        int middle = first + (last - first >> 1);
        OrderThree(first, middle, last);
        TKey[] all = keys;
        TKey pivot = all[middle];
        int parked = last - 1, up = first, down = parked;
        Swap(middle, parked);
        while (true)
        {
            while (CanGoOn(up < (order.IsTrusted ? parked : last)) && order.Compare(all[++up], pivot) < 0) { }
            while (CanGoOn(down > first) && order.Compare(pivot, all[--down]) < 0) { }
            if (up >= down) break;
            Swap(up, down);
        }
        Swap(up, parked);
        return up;
    }

    bool CanGoOn(bool isInRun) => isInRun || (order.IsTrusted ? false : throw new IndexOutOfRangeException());

    void SortByInsertion(int first, int last)
    {
        for (int next = first + 1; next <= last; next++)
        {
            TKey key = keys[next];
            TItem item = items == null ? default : items[next];
            int hole = next;
            for (; hole > first && order.Compare(key, keys[hole - 1]) < 0; hole--) Move(hole - 1, hole);
            keys[hole] = key;
            if (items != null) items[hole] = item;
        }
    }

    void SortByHeap(int first, int count)
    {
        for (int root = count / 2 - 1; root >= 0; root--) Sink(first, root, count);
        while (--count > 0)
        {
            Swap(first, first + count);
            Sink(first, 0, count);
        }
    }

    void Sink(int first, int node, int count)
    {
        while (node < count / 2)
        {
            int child = 2 * node + 1;
            if (child + 1 < count && order.Compare(keys[first + child], keys[first + child + 1]) < 0) child++;
            if (order.Compare(keys[first + node], keys[first + child]) >= 0) return;
            Swap(first + node, first + child);
            node = child;
        }
    }

    void OrderThree(int low, int middle, int high)
    {
        OrderTwo(low, middle);
        OrderTwo(low, high);
        OrderTwo(middle, high);
    }

    void OrderTwo(int low, int high)
    {
        if (order.Compare(keys[low], keys[high]) > 0) Swap(low, high);
    }

    void Move(int from, int to)
    {
        keys[to] = keys[from];
        if (items != null) items[to] = items[from];
    }

    internal void Swap(int one, int other)
    {
        Vectors.Swap(keys, one, other);
        if (items != null) Vectors.Swap(items, one, other);
    }
}
