using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.GroupBy(keySelector, Itself<T>, comparer: null);

    public static IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.GroupBy(keySelector, Itself<T>, comparer);

    public static IEnumerable<IGrouping<TKey, TValue>> GroupBy<T, TKey, TValue>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector) =>
        source.GroupBy(keySelector, elementSelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TValue>> GroupBy<T, TKey, TValue>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, IEqualityComparer<TKey> comparer)
    {
        CheckSelectors(source, keySelector, elementSelector);
        return Groups();

        IEnumerable<IGrouping<TKey, TValue>> Groups()
        {
            foreach (var group in source.ToLookup(keySelector, elementSelector, comparer)) yield return group;
        }
    }

    public static IEnumerable<TResult> GroupBy<T, TKey, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, IEnumerable<T>, TResult> resultSelector) =>
        Summarise(source.GroupBy(keySelector), Given(resultSelector, "resultSelector"));

    public static IEnumerable<TResult> GroupBy<T, TKey, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, IEnumerable<T>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Summarise(source.GroupBy(keySelector, comparer), Given(resultSelector, "resultSelector"));

    public static IEnumerable<TResult> GroupBy<T, TKey, TValue, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, Func<TKey,
        IEnumerable<TValue>, TResult> resultSelector) =>
        source.GroupBy(keySelector, elementSelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<T, TKey, TValue, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, Func<TKey,
        IEnumerable<TValue>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Summarise(source.GroupBy(keySelector, elementSelector, comparer), Given(resultSelector, "resultSelector"));

    static IEnumerable<TResult> Summarise<TKey, T, TResult>(
        IEnumerable<IGrouping<TKey, T>> groups, Func<TKey, IEnumerable<T>, TResult> selector) =>
        groups.Select(group => selector(group.Key, group));

    public static IEnumerable<TResult> Join<T, TInner, TKey, TResult>(
        this IEnumerable<T> outer, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<T, TInner, TResult> resultSelector) =>
        outer.Join(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> Join<T, TInner, TKey, TResult>(
        this IEnumerable<T> outer, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<T, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        CheckJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector);
        return Matches();

        IEnumerable<TResult> Matches()
        {
            Lookup<TKey, TInner> lookup = null;
            foreach (T item in outer)
            {
                lookup ??= JoinLookup(inner, innerKeySelector, comparer);
                if (lookup.Count == 0) break;
                foreach (TInner match in lookup[outerKeySelector(item)]) yield return resultSelector(item, match);
            }
        }
    }

    public static IEnumerable<TResult> GroupJoin<T, TInner, TKey, TResult>(
        this IEnumerable<T> outer, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<T, IEnumerable<TInner>, TResult> resultSelector) =>
        outer.GroupJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupJoin<T, TInner, TKey, TResult>(
        this IEnumerable<T> outer, IEnumerable<TInner> inner, Func<T, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<T, IEnumerable<TInner>, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        CheckJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector);
        return Matches();

        IEnumerable<TResult> Matches()
        {
            Lookup<TKey, TInner> lookup = null;
            foreach (T item in outer)
            {
                lookup ??= JoinLookup(inner, innerKeySelector, comparer);
                yield return resultSelector(item, lookup[outerKeySelector(item)]);
            }
        }
    }

    /// A null key joins with nothing.
    static Lookup<TKey, T> JoinLookup<T, TKey>(IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var lookup = new Lookup<TKey, T>(comparer);
        foreach (T item in source)
            if (keySelector(item) is { } key) lookup.Add(key, item);
        return lookup;
    }

    static void CheckJoin(object outer, object inner, object outerKeySelector, object innerKeySelector, object resultSelector)
    {
        Given(outer, "outer");
        Given(inner, "inner");
        Given(outerKeySelector, "outerKeySelector");
        Given(innerKeySelector, "innerKeySelector");
        Given(resultSelector, "resultSelector");
    }
}
