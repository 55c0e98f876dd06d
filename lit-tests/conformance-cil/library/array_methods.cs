// The members of Array, with one dimension and with several.
using System;
using System.Collections;
using System.Collections.Generic;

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

    enum Tone { Low, High }

    static void Step(IEnumerable items, Action change)
    {
        IEnumerator steps = items.GetEnumerator();
        Fails(() => Show(steps.Current));
        while (steps.MoveNext()) Console.Write(Text(steps.Current) + " ");
        Fails(() => Show(steps.Current));
        steps.Reset();
        Show(steps.MoveNext());
        change();
        Fails(() => steps.MoveNext());
    }

    static void Main()
    {
        int[] a = { 5, 3, 9, 3, 1, 8 };
        var grid = new[,] { { 1, 2, 3 }, { 4, 5, 6 } };
        var cube = new string[2, 1, 2];
        grid.SetValue(7, 1, 0); cube.SetValue("x", 1, 0, 1); cube.SetValue("y", new[] { 0, 0, 1 }); a.SetValue((byte)4, 0);
        Show(a.Rank, a.LongLength, grid.Rank, grid.Length, grid.GetLength(1), grid.GetLongLength(0), grid.GetLowerBound(1),
            grid.GetUpperBound(1), grid.Clone(), a.Clone(), cube, a.GetValue(0), grid.GetValue(1, 2), cube.GetValue(1, 0, 1),
            grid.GetValue(new[] { 0, 1 }), a.IsFixedSize, a.IsReadOnly, a.IsSynchronized, a.SyncRoot == a);
        Fails(() => a.GetLength(1), () => grid.GetLowerBound(2), () => a.GetValue(6), () => a.GetValue(0, 0),
            () => grid.GetValue(0), () => grid.GetValue(0, 3), () => grid.GetValue(0, 0, 0), () => grid.GetValue(new[] { 1 }),
            () => grid.GetValue((int[])null), () => a.SetValue("", 0), () => a.SetValue(1L, 0), () => a.SetValue(true, 0),
            () => cube.SetValue(1, 0, 0, 0), () => new Tone[1].SetValue(1, 0), () => a.SetValue(Tone.High, 0),
            () => new int?[1].SetValue(1, 0));
        var b = new int[6];
        var doubles = new double[3];
        var objects = new object[3];
        var tones = new Tone[2];
        var other = new int[3, 2];
        a.CopyTo(b, 0); Array.Copy(b, 0, b, 1, 4); Array.Copy(a, doubles, 3L); Array.Copy(a, 1L, objects, 0L, 3L); Array.Copy(objects, b, 2);
        Array.Copy(grid, 1, other, 0, 5); Array.Clear(grid, 2, 2); Array.Clear(b, 5, 1); Array.Copy(new[] { 1, 0 }, tones, 2);
        Show(b, doubles, objects, grid, other, tones);
        var strings = new string[2];
        Array.Copy(new[] { "a", null }, objects, 2); Array.Copy(objects, strings, 2); Show(objects, strings);
        Fails(() => Array.Copy(null, a, 1), () => Array.Copy(a, null, 1), () => Array.Copy(a, b, -1), () => Array.Copy(a, b, 7),
            () => Array.Copy(a, -1, b, 0, 1), () => Array.Copy(a, 0, b, -1, 1), () => Array.Copy(a, 0, b, 6, 1),
            () => Array.Copy(a, 1, b, 1, int.MaxValue), () => Array.Copy(a, b, 1L << 40), () => Array.Copy(a, grid, 1),
            () => a.CopyTo(grid, 0), () => grid.CopyTo(a, 0), () => Array.Copy(doubles, a, 1), () => Array.Copy(a, strings, 1),
            () => Array.Copy(strings, a, 1), () => Array.Copy(objects, a, 1), () => Array.Copy(objects, 2, strings, 0, 1),
            () => Array.Copy(strings, new Exception[2], 1), () => Array.Copy(a, new uint[1], 1),
            () => Array.Copy(a, new int?[1], 1), () => Array.Clear(null, 0, 0), () => Array.Clear(a, 4, 3),
            () => Array.Clear(a, -1, 1));
        Predicate<int> small = x => x < 4;
        Show(Array.IndexOf(a, 3), Array.IndexOf(a, 3, 2), Array.IndexOf(a, 3, 2, 1), Array.LastIndexOf(a, 3),
            Array.LastIndexOf(a, 3, 2), Array.LastIndexOf(a, 3, 2, 1), Array.LastIndexOf(new int[0], 3), Array.Exists(a, small),
            Array.TrueForAll(a, small), Array.Find(a, small), Array.FindLast(a, small), Array.FindAll(a, small),
            Array.FindIndex(a, small), Array.FindIndex(a, 2, small), Array.FindIndex(a, 2, 1, small),
            Array.FindLastIndex(a, small), Array.FindLastIndex(a, 2, small), Array.FindLastIndex(a, 2, 1, small),
            Array.ConvertAll(a, x => "s" + x), Array.AsReadOnly(a), Array.Empty<int>() == Array.Empty<int>());
        Array plain = a;
        Show(Array.IndexOf(plain, 3), Array.IndexOf(plain, 3, 2), Array.IndexOf(plain, "", 2, 1), Array.LastIndexOf(plain, 3),
            Array.LastIndexOf(plain, 3, 2), Array.LastIndexOf(plain, 3, 2, 1));
        Fails(() => Array.IndexOf(a, 1, 7), () => Array.IndexOf(a, 1, 1, 6), () => Array.IndexOf((int[])null, 1),
            () => Array.LastIndexOf(a, 1, 6), () => Array.LastIndexOf(a, 1, 1, 3), () => Array.LastIndexOf(new int[0], 1, 1),
            () => Array.LastIndexOf(plain, 1, 1, 3), () => Array.IndexOf(grid, 1), () => Array.FindIndex(a, 7, small),
            () => Array.FindLastIndex(a, 6, small), () => Array.Find(a, null), () => Array.Resize(ref a, -1),
            () => Array.Reverse(a, 3, 4), () => Array.Reverse(a, 0, -1), () => Array.Reverse(grid), () => Array.Sort(grid),
            () => Array.Sort(a, -1, 1), () => Array.Sort(a, 1, 6), () => Array.Sort(a, strings), () => Array.Sort((int[])null),
            () => Array.BinarySearch(a, 1, 6, 0), () => Array.Sort(new[] { new object(), new object() }),
            () => Array.Sort((Array)new object[] { 1, "" }), () => Array.BinarySearch(plain, ""));
        Array.Resize(ref b, 3); Array.Reverse(b); Array.Reverse(a, 1, 3); Array.ForEach(a, Console.Write); Show(b);
        var down = Comparer<int>.Create((x, y) => y - x);
        string[] names = { "a", "b", "c", "d", "e", "f" };
        Array.Sort(a, names); Show(a, names);
        Show(Array.BinarySearch(a, 8), Array.BinarySearch(a, 7, null), Array.BinarySearch(a, 0, 2, 8),
            Array.BinarySearch(a, 0, 6, 8, down), Array.BinarySearch(plain, 8), Array.BinarySearch(plain, 7, null),
            Array.BinarySearch(plain, 0, 2, 8), Array.BinarySearch(plain, 0, 6, 8, down));
        foreach (Action sort in new Action[]
        {
            () => Array.Sort(a, names, down), () => Array.Sort(a, names, 1, 4), () => Array.Sort(a, names, 2, 4, down), () => Array.Sort(a),
            () => Array.Sort(a, down), () => Array.Sort(a, 1, 3), () => Array.Sort(a, 2, 3, down), () => Array.Sort(a, (x, y) => x % 3 - y % 3),
            () => Array.Sort(plain), () => Array.Sort(plain, down), () => Array.Sort(plain, 1, 3), () => Array.Sort(plain, 2, 3, down),
            () => Array.Sort(plain, names), () => Array.Sort(plain, names, down), () => Array.Sort(plain, names, 1, 4),
            () => Array.Sort(plain, names, 2, 4, down),
        })
        {
            sort();
            Show(a, names);
        }
        double[] reals = { 2, double.NaN, 1, 2, double.NaN, -1 };
        Array.Sort(reals, names); Show(names);

        // This order makes up its answers so that every pivot is bad, which drives the sort to its heap.
        int[] places = new int[300], ranks = new int[300];
        int given = 0, candidate = 0, calls = 0;
        for (int i = 0; i < 300; i++) (places[i], ranks[i]) = (i, 300);
        Array.Sort(places, (x, y) =>
        {
            calls++;
            if (ranks[x] == 300 && ranks[y] == 300) ranks[x == candidate ? x : y] = given++;
            candidate = ranks[x] == 300 ? x : ranks[y] == 300 ? y : candidate;
            return ranks[x] - ranks[y];
        });
        Show(calls, places[150], places[299]);

        IList list = a;
        IList<int> typed = a;
        list[0] = 2; typed[1] = 6;
        Show(list[0], list.Count, list.Contains(6), list.IndexOf(6), typed.IndexOf(2), typed.IsReadOnly,
            ((ICloneable)a).Clone());
        Fails(() => list.Add(1), () => list.RemoveAt(0), () => typed.Add(1), () => typed.Clear(), () => _ = typed[6],
            () => _ = list[6], () => typed.CopyTo(b, 0), () => _ = typed.GetEnumerator().Current);
        Step(grid, list.Clear);
        Step(a, list.Clear);
    }
}
