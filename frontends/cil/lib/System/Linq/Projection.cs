using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    // An operator checks its arguments at once, and leaves the rest to an iterator.
    static T Given<T>(T argument, string name = "source") where T : class => argument ?? throw Fail.Null(name);

    public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source) => source;

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Filter(Given(source), Given(predicate, "predicate"));

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
        Filter(Given(source), Given(predicate, "predicate"));

    public static IEnumerable<TResult> Select<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) =>
        new Mapped<T, TResult>(Given(source), Given(selector, "selector"));

    public static IEnumerable<TResult> Select<T, TResult>(this IEnumerable<T> source, Func<T, int, TResult> selector) =>
        Map(Given(source), Given(selector, "selector"));

    public static IEnumerable<TResult> SelectMany<T, TResult>(
        this IEnumerable<T> source, Func<T, IEnumerable<TResult>> selector) =>
        Flatten(source.Select(selector));

    public static IEnumerable<TResult> SelectMany<T, TResult>(
        this IEnumerable<T> source, Func<T, int, IEnumerable<TResult>> selector) =>
        Flatten(source.Select(selector));

    public static IEnumerable<TResult> SelectMany<T, TPart, TResult>(
        this IEnumerable<T> source, Func<T, IEnumerable<TPart>> collectionSelector, Func<T, TPart, TResult> resultSelector) =>
        SelectMany(Given(source), IgnoringIndex(Given(collectionSelector, "collectionSelector")), resultSelector);

    public static IEnumerable<TResult> SelectMany<T, TPart, TResult>(
        this IEnumerable<T> source, Func<T, int, IEnumerable<TPart>> collectionSelector,
        Func<T, TPart, TResult> resultSelector) =>
        Flatten(Given(source), Given(collectionSelector, "collectionSelector"), Given(resultSelector, "resultSelector"));

    public static IEnumerable<TResult> Zip<T, TOther, TResult>(
        this IEnumerable<T> first, IEnumerable<TOther> second, Func<T, TOther, TResult> resultSelector) =>
        Pair(Given(first, "first"), Given(second, "second"), Given(resultSelector, "resultSelector"));

    public static IEnumerable<T> Cast<T>(this IEnumerable source) => source as IEnumerable<T> ?? CastEach<T>(Given(source));
    public static IEnumerable<T> OfType<T>(this IEnumerable source) => KeepType<T>(Given(source));

    static Func<T, int, TResult> IgnoringIndex<T, TResult>(Func<T, TResult> function) => (item, _) => function(item);

    static IEnumerable<T> Filter<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        foreach (T item in source)
            if (predicate(item)) yield return item;
    }

    static IEnumerable<T> Filter<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = -1;
        foreach (T item in source)
            if (predicate(item, checked(++index))) yield return item;
    }

    static IEnumerable<TResult> Map<T, TResult>(IEnumerable<T> source, Func<T, int, TResult> selector)
    {
        int index = -1;
        foreach (T item in source) yield return selector(item, checked(++index));
    }

    static IEnumerable<T> Flatten<T>(IEnumerable<IEnumerable<T>> runs)
    {
        foreach (var run in runs)
            foreach (T item in run) yield return item;
    }

    static IEnumerable<TResult> Flatten<T, TPart, TResult>(
        IEnumerable<T> source, Func<T, int, IEnumerable<TPart>> parts, Func<T, TPart, TResult> selector)
    {
        int index = -1;
        foreach (T item in source)
            foreach (TPart part in parts(item, checked(++index))) yield return selector(item, part);
    }

    static IEnumerable<TResult> Pair<T, TOther, TResult>(
        IEnumerable<T> first, IEnumerable<TOther> second, Func<T, TOther, TResult> selector)
    {
        using var left = first.GetEnumerator();
        using var right = second.GetEnumerator();
        while (left.MoveNext() && right.MoveNext()) yield return selector(left.Current, right.Current);
    }

    static IEnumerable<T> CastEach<T>(IEnumerable source)
    {
        foreach (object item in source) yield return (T)item;
    }

    static IEnumerable<T> KeepType<T>(IEnumerable source)
    {
        foreach (object item in source)
            if (item is T wanted) yield return wanted;
    }
}
