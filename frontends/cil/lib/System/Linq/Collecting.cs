using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static List<T> ToList<T>(this IEnumerable<T> source)
    {
        if (source is not Mapped<T> { ListCount: >= 0 and int count }) return new List<T>(Given(source));
        var list = new List<T>(count);
        list.AddRange(source);
        return list;
    }

    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source) => source.ToHashSet(null);

    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        new HashSet<T>(Given(source), comparer);

    public static T[] ToArray<T>(this IEnumerable<T> source)
    {
        List<T> list = source.ToList();
        return list.Count > 0 && list.Count == list.Capacity ? list.Surrender(out _) : list.ToArray();
    }

    public static Dictionary<TKey, T> ToDictionary<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.ToDictionary(keySelector, Itself<T>, null);

    public static Dictionary<TKey, T> ToDictionary<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(keySelector, Itself<T>, comparer);

    public static Dictionary<TKey, TValue> ToDictionary<T, TKey, TValue>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector) =>
        source.ToDictionary(keySelector, elementSelector, null);

    public static Dictionary<TKey, TValue> ToDictionary<T, TKey, TValue>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, IEqualityComparer<TKey> comparer)
    {
        CheckSelectors(source, keySelector, elementSelector);
        var dictionary = new Dictionary<TKey, TValue>(comparer);
        foreach (T item in source) dictionary.Add(keySelector(item), elementSelector(item));
        return dictionary;
    }

    public static ILookup<TKey, T> ToLookup<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        source.ToLookup(keySelector, Itself<T>, null);

    public static ILookup<TKey, T> ToLookup<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.ToLookup(keySelector, Itself<T>, comparer);

    public static ILookup<TKey, TValue> ToLookup<T, TKey, TValue>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector) =>
        source.ToLookup(keySelector, elementSelector, null);

    public static ILookup<TKey, TValue> ToLookup<T, TKey, TValue>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector, IEqualityComparer<TKey> comparer)
    {
        CheckSelectors(source, keySelector, elementSelector);
        var lookup = new Lookup<TKey, TValue>(comparer);
        foreach (T item in source) lookup.Add(keySelector(item), elementSelector(item));
        return lookup;
    }

    static T Itself<T>(T item) => item;

    static void CheckSelectors(object source, object keySelector, object elementSelector)
    {
        Given(source);
        Given(keySelector, "keySelector");
        Given(elementSelector, "elementSelector");
    }
}
