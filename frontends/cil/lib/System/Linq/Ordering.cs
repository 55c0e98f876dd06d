using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IOrderedEnumerable<T> OrderBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.OrderBy(keySelector, null);

    public static IOrderedEnumerable<T> OrderBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        new Ordered<T>(Given(source), new SortKey<T, TKey>(null, keySelector, comparer, false));

    public static IOrderedEnumerable<T> OrderByDescending<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.OrderByDescending(keySelector, null);

    public static IOrderedEnumerable<T> OrderByDescending<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        new Ordered<T>(Given(source), new SortKey<T, TKey>(null, keySelector, comparer, true));

    public static IOrderedEnumerable<T> ThenBy<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.ThenBy(keySelector, null);

    public static IOrderedEnumerable<T> ThenBy<T, TKey>(
        this IOrderedEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).CreateOrderedEnumerable(keySelector, comparer, false);

    public static IOrderedEnumerable<T> ThenByDescending<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.ThenByDescending(keySelector, null);

    public static IOrderedEnumerable<T> ThenByDescending<T, TKey>(
        this IOrderedEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).CreateOrderedEnumerable(keySelector, comparer, true);
}
