using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source) => source.Distinct(null);

    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        Unseen(Given(source), null, comparer);

    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.Union(second, null);

    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        Unseen(first.Concat(second), null, comparer);

    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.Except(second, null);

    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        Unseen(Given(first, "first"), Given(second, "second"), comparer);

    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.Intersect(second, null);

    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        Common(Given(first, "first"), Given(second, "second"), comparer);

    static IEnumerable<T> Unseen<T>(IEnumerable<T> source, IEnumerable<T> excluded, IEqualityComparer<T> comparer)
    {
        var seen = new HashSet<T>(comparer);
        if (excluded != null) seen.UnionWith(excluded);
        foreach (T item in source)
            if (seen.Add(item)) yield return item;
    }

    static IEnumerable<T> Common<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        var wanted = new HashSet<T>(second, comparer);
        foreach (T item in first)
            if (wanted.Remove(item)) yield return item;
    }
}
