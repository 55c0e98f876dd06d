// The operators of LINQ to Objects.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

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

    sealed class ByTens : Comparer<int>, IEqualityComparer<int>
    {
        public override int Compare(int left, int right) => left / 10 - right / 10;
        public bool Equals(int left, int right) => left / 10 == right / 10;
        public int GetHashCode(int value) => value / 10;
    }

    static IEnumerable<int> Noisy()
    {
        try
        {
            for (int i = 0; ; i++)
            {
                Console.Write(i + " ");
                yield return i;
            }
        }
        finally
        {
            Console.Write("end ");
        }
    }

    static void Main()
    {
        int[] a = { 31, 4, 15, 9, 26, 4, 35 };
        IEnumerable<int> lazy = a.Where(x => true), none = Enumerable.Empty<int>(), nothing = null;
        var tens = new ByTens();
        Func<int, bool> odd = x => x % 2 == 1, never = x => false;
        Func<int, int> last = x => x % 10, twice = x => 2 * x;
        Show(a.Where(odd), a.Where((x, i) => i > 4), a.Select(twice), a.Select((x, i) => x + i), a.AsEnumerable(),
            a.Zip(lazy.Skip(4), (x, y) => x - y));
        Show(a.SelectMany(x => Enumerable.Repeat(x, x % 3)), a.SelectMany((x, i) => Enumerable.Range(x, i % 3)),
            a.SelectMany(x => a.Take(1), (x, y) => x + y), a.SelectMany((x, i) => a.Take(i % 2), (x, y) => x + y));
        object[] mixed = { 1, "s", null, 2 };
        Show(mixed.OfType<int>(), mixed.Take(1).Cast<int>(), a.Cast<object>(), a.Concat(none).Append(1).Prepend(2),
            lazy.Reverse(), none.DefaultIfEmpty(), none.DefaultIfEmpty(3), a.DefaultIfEmpty());
        foreach (var s in new[] { a, lazy })
        {
            Show(s.Skip(-1), s.Skip(5), s.Skip(9), s.Take(-1), s.Take(2), s.Take(9), s.SkipWhile(odd), s.SkipWhile((x, i) => i < 5),
                s.TakeWhile(odd), s.TakeWhile((x, i) => i < 2), s.ToList(), s.ToArray());
            Show(s.First(), s.First(x => x < 9), s.FirstOrDefault(), s.FirstOrDefault(never), s.Last(), s.Last(x => x < 30), s.LastOrDefault(),
                s.LastOrDefault(never), s.Take(1).Single(), s.Single(x => x == 9), none.SingleOrDefault(), s.SingleOrDefault(never),
                s.ElementAt(2), s.ElementAtOrDefault(7), s.ElementAtOrDefault(-1));
            Show(s.Any(), none.Any(), s.Any(odd), s.All(odd), s.Contains(9), s.Contains(39, tens), s.Count(), s.Count(odd), s.LongCount(),
                s.LongCount(odd), s.SequenceEqual(a), s.SequenceEqual(a.Take(6)), s.SequenceEqual(a.Select(x => x / 10 * 10), tens));
            Fails(() => s.ElementAt(7), () => s.Single(), () => s.Single(odd), () => s.First(never), () => s.Last(never), () => s.Single(never));
        }
        Show(a.Aggregate((x, y) => x - y), a.Aggregate("", (x, y) => x + y), a.Aggregate(1, (x, y) => x + y, twice));
        int[] b = { 9, 30, 9 };
        Show(a.Distinct(), a.Distinct(tens), a.Union(b), b.Union(a, tens), a.Except(b), a.Except(b, tens), a.Intersect(b),
            a.Intersect(b, tens));
        Show(a.OrderBy(last), a.OrderBy(x => x, tens), a.OrderByDescending(last), a.OrderByDescending(x => x, tens),
            a.OrderBy(last).ThenByDescending(twice), a.OrderBy(odd).ThenBy(last).ThenByDescending(twice, tens),
            a.OrderBy(odd).ThenBy(twice, tens), a.OrderBy(odd).First(), a.OrderBy(odd).Last(), a.OrderByDescending(odd).Last(),
            none.OrderBy(odd).FirstOrDefault(), Enumerable.Range(0, 60).OrderBy(x => x % 3));
        Func<int, IEnumerable<int>, int> total = (key, items) => key * 1000 + items.Sum();
        Show(a.GroupBy(last), a.GroupBy(twice, tens).Select(g => g.Key), a.GroupBy(last, twice), a.GroupBy(twice, last, tens),
            a.GroupBy(last, total), a.GroupBy(twice, total, tens), a.GroupBy(last, twice, total),
            a.GroupBy(twice, last, total, tens));
        Show(a.Join(b, last, last, (x, y) => x + y), a.Join(b, twice, twice, (x, y) => x + y, tens),
            a.GroupJoin(b, last, last, total), a.GroupJoin(b, twice, twice, total, tens),
            a.Join(b, x => (string)null, x => null, (x, y) => x), a.GroupBy(x => (string)null));
        var lookup = a.ToLookup(last);
        Show(lookup, lookup.Count, lookup[5], lookup[7], lookup.Contains(4), a.ToLookup(twice, tens), a.ToLookup(last, twice),
            a.ToLookup(twice, last, tens));
        Show(a.Take(3).ToDictionary(last), a.Take(3).ToDictionary(twice, tens), a.Take(3).ToDictionary(last, twice),
            a.Take(3).ToDictionary(twice, last, tens));
        int[] ints = { 1, 4, 2 };
        int?[] intGaps = { null, 3, 6 };
        Show(ints.Sum(), ints.Min(), ints.Max(), ints.Average(), ints.Sum(x => x * 2), ints.Min(x => x * 2),
            ints.Max(x => x * 2), ints.Average(x => x * 2));
        Show(intGaps.Sum(), intGaps.Min(), intGaps.Max(), intGaps.Average(), intGaps.Sum(x => x * 2), intGaps.Min(x => x * 2),
            intGaps.Max(x => x * 2), intGaps.Average(x => x * 2));
        long[] longs = { 1L << 40, 4, 3 };
        long?[] longGaps = { null, 3, 6 };
        Show(longs.Sum(), longs.Min(), longs.Max(), longs.Average(), longs.Sum(x => x * 2), longs.Min(x => x * 2),
            longs.Max(x => x * 2), longs.Average(x => x * 2));
        Show(longGaps.Sum(), longGaps.Min(), longGaps.Max(), longGaps.Average(), longGaps.Sum(x => x * 2),
            longGaps.Min(x => x * 2), longGaps.Max(x => x * 2), longGaps.Average(x => x * 2));
        float[] floats = { 1.5f, 4, 2 };
        float?[] floatGaps = { null, 3, 6 };
        Show(floats.Sum(), floats.Min(), floats.Max(), floats.Average(), floats.Sum(x => x * 2), floats.Min(x => x * 2),
            floats.Max(x => x * 2), floats.Average(x => x * 2));
        Show(floatGaps.Sum(), floatGaps.Min(), floatGaps.Max(), floatGaps.Average(), floatGaps.Sum(x => x * 2),
            floatGaps.Min(x => x * 2), floatGaps.Max(x => x * 2), floatGaps.Average(x => x * 2));
        double[] doubles = { 1.5, double.NaN, 2 };
        double?[] doubleGaps = { null, 3, 6 };
        Show(doubles.Sum(), doubles.Min(), doubles.Max(), doubles.Average(), doubles.Sum(x => x * 2), doubles.Min(x => x * 2),
            doubles.Max(x => x * 2), doubles.Average(x => x * 2));
        Show(doubleGaps.Sum(), doubleGaps.Min(), doubleGaps.Max(), doubleGaps.Average(), doubleGaps.Sum(x => x * 2),
            doubleGaps.Min(x => x * 2), doubleGaps.Max(x => x * 2), doubleGaps.Average(x => x * 2));
        Show(new[] { "b", null, "a" }.Min(), new[] { "b", null, "a" }.Max(), new string[0].Max(), a.Min(x => "s" + x),
            a.Max(x => "s" + x), new int?[1].Sum(), new int?[1].Min(), new int?[1].Average());
        Fails(() => none.First(), () => none.Last(), () => none.Single(), () => none.Max(), () => none.Average(),
            () => none.Aggregate((x, y) => x), () => new[] { int.MaxValue, 1 }.Sum(), () => a.ToDictionary(last),
            () => Enumerable.Range(int.MaxValue, 2), () => Enumerable.Repeat(1, -1), () => nothing.Select(twice),
            () => nothing.Count(), () => nothing.ToList(), () => a.Where((Func<int, bool>)null),
            () => a.OrderBy((Func<int, int>)null), () => a.Concat(null), () => a.GroupBy((Func<int, int>)null),
            () => a.Join(nothing, last, last, (x, y) => x), () => a.OrderBy(x => new object()).ToList(),
            () => ((IList<int>)lookup[5]).Add(1));

        // Operators take no more than they need, and dispose of what they began.
        var pending = Noisy().Where(odd).Select(twice).Take(2);
        Console.Write("not yet ");
        Show(pending, Noisy().First(), Noisy().Any(), Noisy().Take(0), Noisy().Zip(b, (x, y) => x));
        Func<int, int> loud = x => { Console.Write(x + " "); return x; };
        foreach (var s in new[] { a.Select(loud), lazy.Select(loud), Enumerable.Range(1, 5).Select(loud).Select(twice) })
        {
            Show(s.Last(), s.ElementAt(2), s.Any(), s.First(), s.ElementAtOrDefault(9));
            Show(s.Skip(4).ToArray(), s.Skip(1).Take(2).ToList(), s.Count());
        }
        Show(a.Select(twice).ToList().Capacity, a.Skip(1).Take(4).Skip(2).Take(9), a.Take(2).Skip(3),
            a.Skip(int.MaxValue).Skip(int.MaxValue), Enumerable.Range(0, int.MaxValue).Skip(2000000000).Count(),
            Enumerable.Repeat(2, 3).Contains(2));
        IEnumerable<int> grown = none;
        for (int i = 0; i < 50000; i++) grown = grown.Append(1);
        Show(grown.Sum());
    }
}
