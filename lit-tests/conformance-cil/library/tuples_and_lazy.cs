// Value tuples, tuples and Lazy.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading;

static class Program
{
    static string Text(object value)
    {
        if (value is string || value is not IEnumerable items) return value?.ToString() ?? "null";
        string text = "";
        foreach (object item in items) text += (text == "" ? "" : " ") + Text(item);
        return "{" + text + "}";
    }

    static void Show(params object[] values) => Console.WriteLine(Text(values));

    static void Fails(params Action[] actions)
    {
        foreach (Action action in actions)
            try
            {
                action();
                Console.WriteLine("no exception");
            }
            catch (Exception e)
            {
                Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace("\n", " | "));
            }
    }

    static void Compare<T>(T low, T high) where T : struct, IEquatable<T>, IComparable<T>, IComparable
    {
        Console.Write(low.Equals(low) + " " + low.Equals(high) + " " + low.CompareTo(high) + " ");
        CompareObjects(low, low, high);
    }

    static void CompareObjects(IComparable low, object same, object high) =>
        Show(low, low.Equals(same), low.Equals(high), low.Equals(null), low.GetHashCode() == same.GetHashCode(), low.CompareTo(high),
            low.CompareTo(same), low.CompareTo(null));

    static void Main()
    {
        Compare(ValueTuple.Create(1), ValueTuple.Create(9));
        CompareObjects(Tuple.Create(1), Tuple.Create(1), Tuple.Create(9));
        Compare(ValueTuple.Create(1, 2), ValueTuple.Create(1, 9));
        CompareObjects(Tuple.Create(1, 2), Tuple.Create(1, 2), Tuple.Create(1, 9));
        Compare(ValueTuple.Create(1, 2, 3), ValueTuple.Create(1, 2, 9));
        CompareObjects(Tuple.Create(1, 2, 3), Tuple.Create(1, 2, 3), Tuple.Create(1, 2, 9));
        Compare(ValueTuple.Create(1, 2, 3, 4), ValueTuple.Create(1, 2, 3, 9));
        CompareObjects(Tuple.Create(1, 2, 3, 4), Tuple.Create(1, 2, 3, 4), Tuple.Create(1, 2, 3, 9));
        Compare(ValueTuple.Create(1, 2, 3, 4, 5), ValueTuple.Create(1, 2, 3, 4, 9));
        Compare(ValueTuple.Create(1, 2, 3, 4, 5, 6), ValueTuple.Create(1, 2, 3, 4, 5, 9));
        Compare(ValueTuple.Create(1, 2, 3, 4, 5, 6, 7), ValueTuple.Create(1, 2, 3, 4, 5, 6, 9));
        Compare((1, 2, 3, 4, 5, 6, 7, 8, 9), (1, 2, 3, 4, 5, 6, 7, 8, 10));
        Compare(ValueTuple.Create(), new ValueTuple());
        Compare(((string)null, 1), ("a", 0));
        var four = new Tuple<int, int, int, int>(1, 2, 3, 4);
        Show(four.Item1 + four.Item2 + four.Item3 + four.Item4, Tuple.Create((string)null, 1),
            new Dictionary<(int, int), int> { [(1, 2)] = 3 }[(1, 2)]);
        Fails(() => ((IComparable)(1, 2)).CompareTo(1), () => ((IComparable)four).CompareTo(1),
            () => new ValueTuple<int, int, int, int, int, int, int, int>(1, 2, 3, 4, 5, 6, 7, 8));

        int calls = 0;
        var once = new Lazy<int>(() => ++calls);
        Show(once.IsValueCreated, once.ToString(), once.Value, once.Value, once.IsValueCreated, once.ToString());
        var failing = new Lazy<int>(() => throw new FormatException("call " + ++calls), false);
        var retrying = new Lazy<int>(() => throw new FormatException("call " + ++calls), LazyThreadSafetyMode.PublicationOnly);
        Lazy<int> circular = null;
        circular = new Lazy<int>(() => circular.Value);
        Fails(() => _ = failing.Value, () => _ = failing.Value, () => _ = retrying.Value, () => _ = retrying.Value,
            () => _ = circular.Value, () => new Lazy<int>(null), () => new Lazy<int>(() => 1, (LazyThreadSafetyMode)7));
    }
}
