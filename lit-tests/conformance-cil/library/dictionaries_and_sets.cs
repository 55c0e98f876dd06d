// Dictionaries and sets, hashed and sorted, and the comparers.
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

    static uint seed = 1;
    static int Next(int limit) => (int)((seed = seed * 1664525 + 1013904223) >> 8) % limit;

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

    sealed class ByTens : Comparer<int>, IEqualityComparer<int>
    {
        public override int Compare(int left, int right) => left / 10 - right / 10;
        public bool Equals(int left, int right) => left / 10 == right / 10;
        public int GetHashCode(int value) => value / 10;
    }

    static void Exercise(IDictionary<int, string> d)
    {
        int digest = 0;
        for (int i = 0; i < 4000; i++)
        {
            if (Next(5) < 2) d.Remove(Next(200) * 1024);
            else d[Next(200) * 1024] = "v";
            if (i % 50 == 0) foreach (int key in d.Keys) digest = digest * 31 + key / 1024;
        }
        Show(d.Count, digest);
        d.Clear(); d.Add(3, "c"); d.Add(new KeyValuePair<int, string>(1, "a")); d[2] = null; d.Remove(3); d[4] = "d";
        var pairs = new KeyValuePair<int, string>[4];
        var keys = new int[3];
        d.CopyTo(pairs, 1); d.Keys.CopyTo(keys, 0);
        Show(pairs, keys, d.Values, d[1], d.ContainsKey(3), d.TryGetValue(4, out string found), found, d.Contains(pairs[1]),
            d.Remove(new KeyValuePair<int, string>(1, "b")), d.IsReadOnly, d.Values.Contains(null), d.Keys.IsReadOnly,
            ((IReadOnlyDictionary<int, string>)d).Keys);
        Fails(() => d.Add(1, "x"), () => _ = d[9], () => d.CopyTo(pairs, 2), () => d.CopyTo(pairs, -1), () => d.CopyTo(pairs, 9),
            () => d.Keys.CopyTo(keys, 1), () => d.Keys.CopyTo(keys, -1), () => d.Keys.Add(1), () => d.Values.Clear());
        var untyped = (IDictionary)d;
        var objects = new object[4];
        untyped.Add(5, "e"); untyped[5] = "f"; untyped.Remove(2); untyped.Remove(""); untyped.CopyTo(objects, 0);
        foreach (DictionaryEntry entry in untyped) Console.Write(entry.Key + "=" + entry.Value + " " + entry);
        untyped.Keys.CopyTo(keys, 0);
        Show(objects, keys, untyped[1], untyped[""], untyped.Contains(5), untyped.Values, untyped.IsFixedSize);
        Fails(() => untyped.Add("", ""), () => untyped[1] = 1, () => untyped.Contains(null), () => untyped.CopyTo(keys, 0));
        Step(d, () => d[1] = "z");
        Step(d.Keys, () => d.Remove(1));
        Step(d.Values, () => d.Remove(99));
        Step(d, () => d[7] = "z");
        Step(d, d.Clear);
    }

    static void Exercise(ISet<int> set, Func<IEnumerable<int>, ISet<int>> make)
    {
        int digest = 0;
        for (int i = 0; i < 3000; i++)
        {
            var items = new int[Next(9)];
            for (int j = 0; j < items.Length; j++) items[j] = Next(i % 500 < 250 ? 6 : 30);
            IEnumerable<int> other = Next(40) == 0 ? set : Next(2) == 0 ? items : make(items);
            foreach (bool answer in new[] { set.IsSubsetOf(other), set.IsProperSubsetOf(other), set.IsSupersetOf(other),
                set.IsProperSupersetOf(other), set.Overlaps(other), set.SetEquals(other) }) digest = digest * 31 + (answer ? 1 : 0);
            switch (Next(8))
            {
                case 0: set.IntersectWith(other); break;
                case 1: set.ExceptWith(other); break;
                case 2: case 3: set.SymmetricExceptWith(other); break;
                case 4: set = make(set); break;
                default: set.UnionWith(other); break;
            }
            foreach (int item in set) digest = digest * 31 + item;
        }
        set.Clear();
        Show(digest, set.Add(2), set.Add(2), set.Add(1), set.Add(3), set.Contains(1), set.Remove(5), set.Count);
        Fails(() => set.CopyTo(new int[1], 0), () => set.CopyTo(new int[9], -1), () => set.UnionWith(null), () => set.SetEquals(null));
        Step(set, () => set.Add(1));
        Step(set, () => set.Remove(1));
        Step(set, () => set.Add(9));
    }

    static void Main()
    {
        Exercise(new Dictionary<int, string>());
        Exercise(new SortedDictionary<int, string>());
        Exercise(new SortedList<int, string>());
        Exercise(new HashSet<int>(), items => new HashSet<int>(items));
        Exercise(new SortedSet<int>(), items => new SortedSet<int>(items));

        var d = new Dictionary<int, string>(4, new ByTens()) { [11] = "a", [12] = "b", [25] = null };
        Show(d, d.Keys.Count, d.Values.Count, d.ContainsValue(null), d.ContainsValue("a"), d.Comparer is ByTens,
            new Dictionary<int, string>(d), new Dictionary<int, string>(d, d.Comparer)[19],
            new Dictionary<int, string>(9).Comparer == EqualityComparer<int>.Default);
        foreach (int key in d.Keys) d[key] = "c";
        foreach (string value in d.Values) Console.Write(value);
        foreach (var pair in d) d.Remove(pair.Key);
        var named = new Dictionary<string, int>((IEqualityComparer<string>)null);
        Fails(() => named[null] = 1, () => named.ContainsKey(null), () => named.Remove(null), () => _ = named["x"],
            () => new Dictionary<int, string>(-1), () => new Dictionary<int, string>((IDictionary<int, string>)null));
        d[30] = "x"; d[10] = "y";
        var sorted = new SortedDictionary<int, string>(d, new ByTens());
        foreach (int key in sorted.Keys) Console.Write(key);
        foreach (string value in sorted.Values) Console.Write(value);
        Show(sorted[35], sorted.ContainsValue("y"), sorted.Comparer is ByTens, new SortedDictionary<int, string>(d));
        var list = new SortedList<int, string>(d, new ByTens()) { [50] = "z" };
        Show(list.Capacity, list.IndexOfKey(33), list.IndexOfKey(0), list.IndexOfValue("z"), list.Keys[0], list.Values[1],
            list.ContainsValue("q"), list.Keys.IndexOf(55), list.Comparer is ByTens, new SortedList<int, string>(d).Capacity,
            new SortedList<int, string>(7, null).Capacity);
        list.RemoveAt(0); list.TrimExcess(); Show(list, list.Capacity);
        Fails(() => list.RemoveAt(5), () => _ = list.Keys[5], () => list.Capacity = 0, () => new SortedList<int, string>(-1),
            () => list.Keys[0] = 1, () => list.Values[0] = "");

        var set = new HashSet<int>(new[] { 1, 15, 12, 29, 40 }, new ByTens());
        var three = new int[5]; set.CopyTo(three); set.CopyTo(three, 3, 2);
        Show(three, set.RemoveWhere(x => x == 15), set.Comparer is ByTens,
            new HashSet<string>(EqualityComparer<string>.Default) { null, "a", null });
        var copy = new HashSet<int>(set, set.Comparer) { 70 };
        set.TrimExcess(); set.Add(70); Show(copy, set);
        var ordered = new SortedSet<int>(new[] { 31, 15, 12, 29, 40 }, new ByTens());
        ordered.CopyTo(three); ordered.CopyTo(three, 3, 2); ordered.IntersectWith(new[] { 11, 22, 33 });
        Show(three, ordered.Min, ordered.Max, ordered.RemoveWhere(x => x / 10 == 2), ordered.Reverse(),
            ordered.Comparer is ByTens, new SortedSet<int>().Max);

        IComparer order = Comparer<int>.Create((x, y) => y - x);
        IEqualityComparer same = EqualityComparer<int>.Default;
        Show(order.Compare(1, 2), order.Compare(null, 2), same.Equals(1, 1), same.Equals(1, null), same.GetHashCode(7),
            Comparer<int?>.Default.Compare(null, 1), EqualityComparer<string>.Default.GetHashCode(null));
        Fails(() => order.Compare(1, ""), () => same.GetHashCode(""),
            () => Comparer<object>.Default.Compare(new object(), new object()), () => Comparer<int>.Create(null));
    }
}
