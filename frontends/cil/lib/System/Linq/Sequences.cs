using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<T> Empty<T>() => Array.Empty<T>();

    public static IEnumerable<int> Range(int start, int count) =>
        count < 0 || (long)start + count - 1 > int.MaxValue ? throw Fail.Range("count") : new IntegerRange(start, count);

    public static IEnumerable<T> Repeat<T>(T item, int count) =>
        count < 0 ? throw Fail.Range("count") : new Repetition<T>(item, count);

    public static IEnumerable<T> Concat<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        Chain(Given(first, "first"), Given(second, "second"));

    public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T item) => Chain(Given(source), new[] { item });
    public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T item) => Chain(new[] { item }, Given(source));
    public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source) => Backwards(Given(source));
    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source) => source.DefaultIfEmpty(default);
    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T otherwise) => OrElse(Given(source), otherwise);

    public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) =>
        Given(source) is IList<T> list ? new Slice<T>(list, count, int.MaxValue)
        : source is Mapped<T> { ListCount: >= 0 } mapped ? mapped.Skip(count) : Drop(source, count);

    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count) =>
        Given(source) is IList<T> list ? new Slice<T>(list, 0, count)
        : source is Mapped<T> { ListCount: >= 0 } mapped ? mapped.Take(count) : Limit(source, count);

    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        DropWhile(Given(source), IgnoringIndex(Given(predicate, "predicate")));

    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
        DropWhile(Given(source), Given(predicate, "predicate"));

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        KeepWhile(Given(source), IgnoringIndex(Given(predicate, "predicate")));

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
        KeepWhile(Given(source), Given(predicate, "predicate"));

    static IEnumerable<T> Chain<T>(IEnumerable<T> first, IEnumerable<T> second) => new Concatenation<T>(first, second);

    static IEnumerable<T> Backwards<T>(IEnumerable<T> source)
    {
        var items = new List<T>(source);
        for (int i = items.Count - 1; i >= 0; i--) yield return items[i];
    }

    static IEnumerable<T> OrElse<T>(IEnumerable<T> source, T otherwise)
    {
        bool isEmpty = true;
        foreach (T item in source)
        {
            isEmpty = false;
            yield return item;
        }
        if (isEmpty) yield return otherwise;
    }

    static IEnumerable<T> Drop<T>(IEnumerable<T> source, int count)
    {
        using var steps = source.GetEnumerator();
        while (steps.MoveNext())
            if (count > 0) count--;
            else yield return steps.Current;
    }

    static IEnumerable<T> Limit<T>(IEnumerable<T> source, int count)
    {
        if (count <= 0) yield break;
        foreach (T item in source)
        {
            yield return item;
            if (--count == 0) break;
        }
    }

    static IEnumerable<T> DropWhile<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = -1;
        bool isDropping = true;
        foreach (T item in source)
            if (!(isDropping = isDropping && predicate(item, checked(++index)))) yield return item;
    }

    static IEnumerable<T> KeepWhile<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = -1;
        foreach (T item in source)
        {
            if (!predicate(item, checked(++index))) break;
            yield return item;
        }
    }

    /// It unfolds those within it, so that appending in a loop costs neither stack nor quadratic time.
    sealed class Concatenation<T>(IEnumerable<T> first, IEnumerable<T> second) : IEnumerable<T>
    {
        readonly IEnumerable<T> first = first, second = second;

        public IEnumerator<T> GetEnumerator()
        {
            var pending = new Stack<IEnumerable<T>>();
            pending.Push(this);
            while (pending.Count > 0)
            {
                var part = pending.Pop();
                for (; part is Concatenation<T> both; part = both.first) pending.Push(both.second);
                foreach (T item in part) yield return item;
            }
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
