using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        TryFirst(Given(source), Given(predicate, "predicate"), out _);

    public static bool Any<T>(this IEnumerable<T> source)
    {
        if (Given(source) is ICollection<T> collection) return collection.Count > 0;
        if (source is Mapped<T> { ListCount: >= 0 and int count }) return count > 0;
        using var steps = source.GetEnumerator();
        return steps.MoveNext();
    }

    public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate)
    {
        Given(source);
        Given(predicate, "predicate");
        foreach (T item in source)
            if (!predicate(item)) return false;
        return true;
    }

    public static bool Contains<T>(this IEnumerable<T> source, T wanted) =>
        source is ICollection<T> collection ? collection.Contains(wanted) : source.Contains(wanted, null);

    public static bool Contains<T>(this IEnumerable<T> source, T wanted, IEqualityComparer<T> comparer)
    {
        foreach (T item in Given(source))
            if (Comparers.Equal(comparer, item, wanted)) return true;
        return false;
    }

    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second) => first.SequenceEqual(second, null);

    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        Given(first, "first");
        Given(second, "second");
        if (first is ICollection<T> one && second is ICollection<T> other && one.Count != other.Count) return false;
        using var left = first.GetEnumerator();
        using var right = second.GetEnumerator();
        while (left.MoveNext())
            if (!right.MoveNext() || !Comparers.Equal(comparer, left.Current, right.Current)) return false;
        return !right.MoveNext();
    }

    public static int Count<T>(this IEnumerable<T> source) =>
        source is ICollection<T> typed ? typed.Count : source is ICollection plain ? plain.Count
            : checked((int)source.LongCount());

    public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate) => checked((int)source.LongCount(predicate));
    public static long LongCount<T>(this IEnumerable<T> source, Func<T, bool> predicate) => source.Where(predicate).LongCount();

    public static long LongCount<T>(this IEnumerable<T> source)
    {
        long count = 0;
        using var steps = Given(source).GetEnumerator();
        while (steps.MoveNext()) count++;
        return count;
    }

    public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func)
    {
        Given(source);
        Given(func, "func");
        using var steps = source.GetEnumerator();
        T total = steps.MoveNext() ? steps.Current : throw NoElements();
        while (steps.MoveNext()) total = func(total, steps.Current);
        return total;
    }

    public static TTotal Aggregate<T, TTotal>(this IEnumerable<T> source, TTotal total, Func<TTotal, T, TTotal> func)
    {
        Given(source);
        Given(func, "func");
        foreach (T item in source) total = func(total, item);
        return total;
    }

    public static TResult Aggregate<T, TTotal, TResult>(
        this IEnumerable<T> source, TTotal seed, Func<TTotal, T, TTotal> func, Func<TTotal, TResult> resultSelector)
    {
        Given(source);
        Given(func, "func");
        return Given(resultSelector, "resultSelector")(source.Aggregate(seed, func));
    }
}
