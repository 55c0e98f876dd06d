using System;
using System.Collections;
using System.Collections.Generic;

namespace Terrace;

/// How a host works on a script's lists and iterators. An array crosses as a list, and any iterator as a `Coroutine`.
internal static class Hosting
{
    static List<T> NewList<T>() => new List<T>();
    static void Append<T>(List<T> list, T item) => list.Add(item);
    static long Count<T>(List<T> list) => list.Count;
    static T Item<T>(List<T> list, long index) => list[(int)index];

    static T[] ListToArray<T>(List<T> list) => list?.ToArray();

    static List<T> ArrayToList<T>(T[] array)
    {
        if (array == null) return null;
        var list = new List<T>(array.Length);
        foreach (T item in array) list.Add(item);
        return list;
    }

    /// 0 if it had ended before, 1 if it yields, and 2 if it ends now.
    static int Step<T>(Coroutine<T> coroutine) => coroutine.hasEnded ? 0 : coroutine.MoveNext() ? 1 : 2;
    static T Current<T>(Coroutine<T> coroutine) => coroutine.Current;
    static void Close<T>(Coroutine<T> coroutine) => coroutine.Dispose();

    static IEnumerable<T> ToEnumerable<T>(Coroutine<T> coroutine) => coroutine;
    static IEnumerator<T> ToEnumerator<T>(Coroutine<T> coroutine) => coroutine;
    static IEnumerable ToUntypedEnumerable(Coroutine<object> coroutine) => coroutine;
    static IEnumerator ToUntypedEnumerator(Coroutine<object> coroutine) => coroutine;

    static Coroutine<T> FromEnumerable<T>(IEnumerable<T> items) => FromEnumerator(items?.GetEnumerator());
    static Coroutine<object> FromUntypedEnumerable(IEnumerable items) => FromUntypedEnumerator(items?.GetEnumerator());

    static Coroutine<T> FromEnumerator<T>(IEnumerator<T> steps) =>
        steps == null ? null : steps as Coroutine<T> ?? new Coroutine<T>(steps);

    static Coroutine<object> FromUntypedEnumerator(IEnumerator steps) =>
        steps == null ? null : steps as Coroutine<object> ?? new Coroutine<object>(new Untyped(steps));

    sealed class Untyped(IEnumerator steps) : IEnumerator<object>
    {
        public object Current => steps.Current;
        public bool MoveNext() => steps.MoveNext();
        public void Reset() => steps.Reset();
        public void Dispose() => (steps as IDisposable)?.Dispose();
    }
}

/// An iterator that knows whether it has ended. As in a `foreach`, it is disposed of however it ends.
internal sealed class Coroutine<T>(IEnumerator<T> steps) : IEnumerable<T>, IEnumerator<T>
{
    internal bool hasEnded;

    public T Current => steps.Current;
    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        bool goesOn = false;
        try
        {
            return goesOn = !hasEnded && steps.MoveNext();
        }
        finally
        {
            if (!goesOn) Dispose();
        }
    }

    public void Dispose()
    {
        if (hasEnded) return;
        hasEnded = true;
        steps.Dispose();
    }

    public void Reset() => throw new NotSupportedException();
    public IEnumerator<T> GetEnumerator() => this;
    IEnumerator IEnumerable.GetEnumerator() => this;
}
