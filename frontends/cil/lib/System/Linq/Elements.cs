using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    static Exception NoElements() => Fail.Invalid("Sequence contains no elements");
    static Exception NoMatch() => Fail.Invalid("Sequence contains no matching element");

    public static T First<T>(this IEnumerable<T> source) => TryFirst(Given(source), null, out T item) ? item : throw NoElements();
    public static T FirstOrDefault<T>(this IEnumerable<T> source) => TryFirst(Given(source), null, out T item) ? item : default;

    public static T First<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TryFirst(Given(source), Given(predicate, "predicate"), out T item) ? item : throw NoMatch();

    public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TryFirst(Given(source), Given(predicate, "predicate"), out T item) ? item : default;

    public static T Last<T>(this IEnumerable<T> source) => TryLast(Given(source), null, out T item) ? item : throw NoElements();
    public static T LastOrDefault<T>(this IEnumerable<T> source) => TryLast(Given(source), null, out T item) ? item : default;

    public static T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TryLast(Given(source), Given(predicate, "predicate"), out T item) ? item : throw NoMatch();

    public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TryLast(Given(source), Given(predicate, "predicate"), out T item) ? item : default;

    public static T Single<T>(this IEnumerable<T> source) =>
        TrySingle(Given(source), null, out T item) ? item : throw NoElements();

    public static T SingleOrDefault<T>(this IEnumerable<T> source) => TrySingle(Given(source), null, out T item) ? item : default;

    public static T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TrySingle(Given(source), Given(predicate, "predicate"), out T item) ? item : throw NoMatch();

    public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TrySingle(Given(source), Given(predicate, "predicate"), out T item) ? item : default;

    public static T ElementAt<T>(this IEnumerable<T> source, int index) =>
        source is IList<T> list ? list[index] : TryAt(Given(source), index, out T item) ? item : throw Fail.Range("index");

    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index) =>
        TryAt(Given(source), index, out T item) ? item : default;

    static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        if (predicate == null && source is Ordered<T> ordered) return ordered.TryEnd(false, out found);
        foreach (T item in source)
            if (predicate == null || predicate(item)) return Found(item, out found);
        found = default;
        return false;
    }

    internal static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        if (predicate == null && source is Mapped<T> mapped) return mapped.TryLast(out found);
        if (predicate == null && source is Ordered<T> ordered) return ordered.TryEnd(true, out found);
        found = default;
        if (source is IList<T> list)
        {
            for (int i = list.Count - 1; i >= 0; i--)
                if (list[i] is var item && (predicate == null || predicate(item))) return Found(item, out found);
            return false;
        }
        bool isFound = false;
        foreach (T item in source)
            if (predicate == null || predicate(item)) isFound = Found(item, out found);
        return isFound;
    }

    static bool TrySingle<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        found = default;
        bool isFound = false;
        foreach (T item in source)
        {
            if (predicate != null && !predicate(item)) continue;
            if (isFound)
                throw Fail.Invalid("Sequence contains more than one " + (predicate == null ? "" : "matching ") + "element");
            isFound = Found(item, out found);
        }
        return isFound;
    }

    internal static bool TryAt<T>(IEnumerable<T> source, int index, out T found)
    {
        if (source is Mapped<T> mapped) return mapped.TryAt(index, out found);
        found = default;
        if (index < 0) return false;
        if (source is IList<T> list) return index < list.Count && Found(list[index], out found);
        foreach (T item in source)
            if (index-- == 0) return Found(item, out found);
        return false;
    }

    static bool Found<T>(T item, out T found)
    {
        found = item;
        return true;
    }
}
