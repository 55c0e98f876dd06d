using System.Collections;
using System.Collections.Generic;
using Terrace;

namespace System;

/// Sorting and searching of a run that the caller has checked. `items`, unless null, move with their keys.
internal static class Sorting
{
    internal static void ByDefault<TKey, TItem>(TKey[] keys, TItem[] items, int start, int count)
    {
        var sort = new Introsort<TKey, TItem, DefaultOrder<TKey>>(keys, items, default);
        int end = start + count;
        if (keys is double[] or float[])
            for (int i = start; i < end; i++)
                if (IsNaN(keys, i)) sort.Swap(start++, i);
        sort.Run(start, end - start);
    }

    static bool IsNaN(Array floats, int index) =>
        !((floats is double[] doubles ? doubles[index] : ((float[])floats)[index]) >= -1.0 / 0.0);

    internal static void ByComparer<TKey, TItem>(TKey[] keys, TItem[] items, int start, int count, IComparer<TKey> comparer)
    {
        if (Comparers.OrNull(comparer) == null) ByDefault(keys, items, start, count);
        else if (!new Introsort<TKey, TItem, ComparerOrder<TKey>>(keys, items, new(comparer)).Run(start, count))
            throw Inconsistent(comparer.ClassName());
    }

    internal static void ByComparison<T>(T[] keys, int count, Comparison<T> comparison)
    {
        Check.NotNull(comparison, "comparison");
        if (!new Introsort<T, Nothing, ComparisonOrder<T>>(keys, null, new(comparison)).Run(0, count))
            throw Inconsistent(comparison.ClassName());
    }

    internal static int Search<T>(T[] items, int start, int count, T wanted, IComparer<T> comparer)
    {
        int low = start, high = start + count - 1;
        try
        {
            while (low <= high)
            {
                int middle = low + (high - low >> 1);
                int order = Comparers.Compare(comparer, items[middle], wanted);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
        }
        catch (Exception cause)
        {
            throw Failed(cause);
        }
        return ~low;
    }

    internal static Exception Failed(Exception cause) =>
        new InvalidOperationException("Failed to compare two elements in the array.", cause);

    internal static Exception Inconsistent(string comparer) =>
        new ArgumentException("Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a "
            + "value does not compare equal to itself, or one value repeatedly compared to another value yields different "
            + "results. IComparer: '" + comparer + "'.");

    readonly struct DefaultOrder<T> : IOrder<T>
    {
        public bool IsTrusted => true;
        public int Compare(T left, T right) => Equality.Compare(left, right);
    }

    readonly struct ComparerOrder<T>(IComparer<T> comparer) : IOrder<T>
    {
        public bool IsTrusted => false;
        public int Compare(T left, T right) => comparer.Compare(left, right);
    }

    readonly struct ComparisonOrder<T>(Comparison<T> comparison) : IOrder<T>
    {
        public bool IsTrusted => false;
        public int Compare(T left, T right) => comparison(left, right);
    }
}
