using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public interface IOrderedEnumerable<out T> : IEnumerable<T>
{
    IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

internal sealed class Ordered<T>(IEnumerable<T> source, SortKey<T> lastKey) : IOrderedEnumerable<T>
{
    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> selector, IComparer<TKey> comparer, bool descending) =>
        new Ordered<T>(source, new SortKey<T, TKey>(lastKey, selector, comparer, descending));

    public IEnumerator<T> GetEnumerator()
    {
        T[] items = source.ToArray();
        var places = new int[items.Length];
        for (int i = 0; i < places.Length; i++) places[i] = i;
        Sorting.ByComparison(places, places.Length, lastKey.Prepare(items, null));
        foreach (int place in places) yield return items[place];
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// The first or last item, without a sort.
    internal bool TryEnd(bool isLast, out T found)
    {
        T[] items = source.ToArray();
        Comparison<int> compare = lastKey.Prepare(items, null);
        int best = 0;
        for (int i = 1; i < items.Length; i++)
            if (compare(i, best) > 0 == isLast) best = i;
        found = items.Length > 0 ? items[best] : default;
        return items.Length > 0;
    }
}

internal abstract class SortKey<T>
{
    /// Compares places in `items` by the earlier keys, this one, `tieBreak`, and lastly the places, for stability.
    internal abstract Comparison<int> Prepare(T[] items, Comparison<int> tieBreak);
}

internal sealed class SortKey<T, TKey>(SortKey<T> earlier, Func<T, TKey> selector, IComparer<TKey> comparer, bool descending)
    : SortKey<T>
{
    readonly Func<T, TKey> selector = selector ?? throw Fail.Null("keySelector");

    internal override Comparison<int> Prepare(T[] items, Comparison<int> tieBreak)
    {
        var keys = new TKey[items.Length];
        Comparison<int> compare = (left, right) =>
        {
            if (left == right) return 0;
            int order = Comparers.Compare(comparer, keys[left], keys[right]);
            if (order == 0) return tieBreak == null ? left - right : tieBreak(left, right);
            return order > 0 != descending ? 1 : -1;
        };
        if (earlier != null) compare = earlier.Prepare(items, compare);
        for (int i = 0; i < keys.Length; i++) keys[i] = selector(items[i]);
        return compare;
    }
}
