// List, Queue, Stack, LinkedList, ReadOnlyCollection and BitArray.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;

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

    static void Main()
    {
        var l = new List<int>();
        for (int i = 0; i < 9; i++) { Console.Write(l.Capacity + " "); l.Add(i * 7 % 5); }
        l.AddRange(l); l.InsertRange(2, new[] { 8, 9 }); l.InsertRange(1, new Queue<int>(new[] { 6, 7 })); l.Insert(0, 5); l[1] = 4;
        Show(l, l.Capacity, l.Count, l.Remove(9), l.Remove(99), l.RemoveAll(x => x == 3), l.Contains(8), l.GetRange(1, 3));
        l.RemoveAt(0); l.RemoveRange(8, 5); l.TrimExcess(); l.Reverse(); l.Reverse(1, 4);
        Show(l, l.Capacity, l.IndexOf(2), l.IndexOf(2, 4), l.IndexOf(2, 4, 1), l.LastIndexOf(2), l.LastIndexOf(2, 4),
            l.LastIndexOf(2, 4, 1));
        Predicate<int> odd = x => x % 2 == 1;
        Show(l.Find(odd), l.FindLast(odd), l.FindAll(odd), l.Exists(odd), l.TrueForAll(odd), l.FindIndex(odd),
            l.FindIndex(3, odd), l.FindIndex(3, 0, odd), l.FindLastIndex(odd), l.FindLastIndex(4, odd),
            l.FindLastIndex(4, 1, odd), l.ConvertAll(x => "s" + x));
        var a = new int[16]; l.CopyTo(a); l.CopyTo(a, 2); l.CopyTo(1, a, 0, 2); l.ForEach(Console.Write); l.Sort();
        Show(a, l.ToArray(), l.BinarySearch(4), l.BinarySearch(5, null), l.BinarySearch(1, 3, 9, Comparer<int>.Default));
        Fails(() => _ = l[-1], () => l[99] = 0, () => l.Insert(99, 0), () => l.RemoveAt(99), () => l.RemoveRange(-1, 0),
            () => l.RemoveRange(0, -1), () => l.GetRange(5, 99), () => l.Capacity = 1, () => new List<int>(-1),
            () => new List<int>(null), () => l.AddRange(null), () => l.InsertRange(99, a), () => l.IndexOf(0, 99),
            () => l.IndexOf(0, -1), () => l.IndexOf(0, 1, 99), () => l.LastIndexOf(0, 99), () => l.LastIndexOf(0, -1),
            () => l.LastIndexOf(0, 99, 1), () => l.LastIndexOf(0, 1, 9), () => l.FindIndex(99, odd),
            () => l.FindIndex(1, 99, odd), () => l.FindLastIndex(99, odd), () => l.Find(null), () => l.CopyTo(null),
            () => l.CopyTo(a, 15), () => l.CopyTo(a, -1), () => l.CopyTo(5, a, 0, 99), () => l.CopyTo(0, a, 0, -1),
            () => l.ForEach(l.Add), () => l.Sort((Comparison<int>)null), () => l.Sort((x, y) => throw new FormatException()));
        Step(l, () => l[0] = 1);
        Step(new List<int>(), l.Clear);
        IList untyped = l;
        untyped.Insert(0, 3); untyped[0] = 4; untyped.Remove("x");
        Show(untyped.Add(5), untyped[0], untyped.Contains(5), untyped.IndexOf("x"), untyped.IsFixedSize, untyped.IsReadOnly,
            untyped.IsSynchronized);
        var longs = new long[3]; untyped.CopyTo(longs, 1); Show(longs, untyped.SyncRoot == l);
        Fails(() => untyped.Add("x"), () => untyped.Add(null), () => untyped[0] = null, () => untyped.CopyTo(new string[9], 0),
            () => untyped.CopyTo(new int[2, 2], 0));
        var view = l.AsReadOnly();
        view.CopyTo(a, 0);
        Show(view, view.Count, view[1], view.Contains(4), view.IndexOf(5), ((IList)view).IsFixedSize);
        Fails(() => ((IList<int>)view).Add(1), () => ((IList)view)[0] = 1, () => new ReadOnlyCollection<int>(null));

        // Equal keys land where they do in .NET.
        foreach (int size in new[] { 2, 3, 3, 3, 9, 16, 17, 40, 1000 })
        {
            var one = new List<int>(size);
            for (int i = 0; i < size; i++) one.Add(Next(size < 9 ? 20 : 90));
            List<int> two = new List<int>(one), three = new List<int>(one);
            one.Sort(new ByTens()); two.Sort((x, y) => y / 10 - x / 10); three.Sort(1, size - 1, new ByTens());
            int digest = 0;
            for (int i = 0; i < size; i++) digest = ((digest * 31 + one[i]) * 31 + two[i]) * 31 + three[i];
            Show(size, digest);
        }
        Fails(() => new List<int>(new int[50]).Sort((x, y) => -1), () => new List<int>(new int[50]).Sort((x, y) => 1));

        var q = new Queue<int>(3);
        for (int i = 0; i < 20; i++) { q.Enqueue(i); if (i % 3 == 0) q.Dequeue(); }
        q.CopyTo(a, 1); q.TrimExcess();
        Show(q, q.Count, q.Peek(), q.Contains(19), q.Contains(1), q.ToArray(), a);
        Fails(() => q.CopyTo(a, 9), () => q.CopyTo(a, -1), () => q.CopyTo(null, 0), () => new Queue<int>(-1),
            () => new Queue<int>(null), () => ((ICollection)q).CopyTo(new string[20], 0), () => ((ICollection)q).CopyTo(a, -1));
        Step(q, q.Clear);
        Fails(() => q.Peek(), () => new Queue<int>().Dequeue());
        var s = new Stack<int>(new[] { 1, 2, 3 });
        s.Push(4); s.CopyTo(a, 1); s.TrimExcess();
        Show(s, s.Count, s.Peek(), s.Contains(1), s.Contains(9), s.ToArray(), a);
        Fails(() => s.CopyTo(a, 13), () => s.CopyTo(a, -1), () => new Stack<int>(-1),
            () => ((ICollection)s).CopyTo(new string[20], 0));
        Step(s, () => s.Pop());
        s.Clear();
        Fails(() => s.Peek(), () => new Stack<int>().Pop());
        var typedStack = new Stack<int>(new[] { 1 }).GetEnumerator();
        var typedQueue = new Queue<int>(new[] { 1 }).GetEnumerator();
        Fails(() => Show(typedStack.Current), () => Show(typedQueue.Current));

        var chain = new LinkedList<int>(new[] { 1, 2, 1 });
        var node = chain.AddFirst(0);
        chain.AddAfter(node, 5); chain.AddBefore(node, 6); chain.AddLast(7); chain.Remove(node); chain.AddLast(node);
        chain.AddFirst(new LinkedListNode<int>(8)); chain.AddAfter(node, new LinkedListNode<int>(9));
        chain.AddBefore(node, new LinkedListNode<int>(10)); chain.RemoveFirst(); chain.RemoveLast(); chain.Last.Value = 11;
        chain.CopyTo(a, 0);
        Show(chain.Remove(5), chain.Remove(5), chain, chain.Count, chain.Find(1).Next.Value, chain.FindLast(1).Previous.Value,
            chain.First.Previous, node.List == chain, chain.Contains(7), a);
        Fails(() => chain.AddLast(node), () => chain.AddAfter(null, 1), () => chain.AddAfter(node, null),
            () => chain.Remove(new LinkedListNode<int>(1)), () => chain.CopyTo(a, 15), () => chain.CopyTo(a, 99),
            () => chain.CopyTo(a, -1), () => new LinkedList<int>().RemoveFirst());
        Step(chain, chain.Clear);

        var bits = new BitArray(new byte[] { 5, 255, 0, 1, 3 });
        bits[1] = true; bits.Set(0, false); bits.Length = 33; bits.Length = 35;
        var words = new int[2];
        var bytes = new byte[5];
        var flags = new bool[3];
        bits.Xor(new BitArray(35, true)).And(new BitArray(bits)).Or(new BitArray(35)).Not().CopyTo(words, 0);
        ((BitArray)bits.Clone()).CopyTo(bytes, 0); new BitArray(new[] { true, false }).CopyTo(flags, 1);
        Show(words, bytes, flags, bits.Count, bits.Length, bits[1], bits.Get(0), new BitArray(new[] { -1 })[31],
            bits.IsReadOnly);
        Fails(() => bits.Get(35), () => new BitArray(-1), () => bits.Length = -1, () => bits.And(new BitArray(1)),
            () => bits.CopyTo(longs, 0), () => bits.CopyTo(words, 1));
        bits.Length = 2;
        Step(bits, () => bits.SetAll(true));
    }
}
