// Long tuples, details of exceptions, collections of objects, segments, wrappers, Buffer and Volatile.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Globalization;
using System.IO;
using System.Runtime.ExceptionServices;
using System.Threading;

struct Counter
{
    public int n;
    public override int GetHashCode() => n++;
}

class Coded : IOException
{
    public Coded() => HResult = 7;
}

class Echo : IObservable<string>, IObserver<object>, IProgress<object>
{
    public IDisposable Subscribe(IObserver<string> to) { to.OnNext("next"); to.OnError(null); to.OnCompleted(); return null; }
    public void OnNext(object value) => Console.WriteLine(value);
    public void OnError(Exception error) => Console.WriteLine("error");
    public void OnCompleted() => Console.WriteLine("completed");
    public void Report(object value) => Console.WriteLine(value);
}

class Program
{
    static object Row(params object[] values) => values;
    static void Try(Action action) => Try(() => { action(); return "done"; });

    static void Try(Func<object> get)
    {
        try { Console.WriteLine(Text(get())); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
    }

    static string Text(object value)
    {
        if (value is string || value is not IEnumerable items) return value?.ToString() ?? "null";
        string text = "{";
        foreach (object item in items) text += " " + Text(item);
        return text + " }";
    }

    static void Show(params Exception[] all)
    {
        foreach (Exception e in all) Console.WriteLine(e.HResult.ToString("X") + " " + e.HelpLink + " " + e);
    }

    static object RoundTrip(Array array)
    {
        var bytes = new byte[8];
        Buffer.BlockCopy(new byte[] { 1, 0, 1, 1, 0, 1 }, 0, array, 1, 6);
        Buffer.BlockCopy(array, 0, bytes, 0, 8);
        return Row(Buffer.ByteLength(array), bytes);
    }

    static void Main()
    {
        var t1 = Tuple.Create(0);
        t1.Deconstruct(out int last1);
        Try(() => Row(last1, t1, t1.ToValueTuple(), t1.ToValueTuple().ToTuple().Equals(t1)));
        var t2 = Tuple.Create(0, 1);
        t2.Deconstruct(out _, out int last2);
        Try(() => Row(last2, t2, t2.ToValueTuple(), t2.ToValueTuple().ToTuple().Equals(t2)));
        var t3 = Tuple.Create(0, 1, 2);
        t3.Deconstruct(out _, out _, out int last3);
        Try(() => Row(last3, t3, t3.ToValueTuple(), t3.ToValueTuple().ToTuple().Equals(t3)));
        var t4 = Tuple.Create(0, 1, 2, 3);
        t4.Deconstruct(out _, out _, out _, out int last4);
        Try(() => Row(last4, t4, t4.ToValueTuple(), t4.ToValueTuple().ToTuple().Equals(t4)));
        var t5 = Tuple.Create(0, 1, 2, 3, 4);
        t5.Deconstruct(out _, out _, out _, out _, out int last5);
        Try(() => Row(last5, t5, t5.ToValueTuple(), t5.ToValueTuple().ToTuple().Equals(t5)));
        Try(() => Row(((IComparable)t5).CompareTo(Tuple.Create(0, 1, 2, 3, 40)), t5.GetHashCode() == t5.GetHashCode()));
        var t6 = Tuple.Create(0, 1, 2, 3, 4, 5);
        t6.Deconstruct(out _, out _, out _, out _, out _, out int last6);
        Try(() => Row(last6, t6, t6.ToValueTuple(), t6.ToValueTuple().ToTuple().Equals(t6)));
        Try(() => Row(((IComparable)t6).CompareTo(Tuple.Create(0, 1, 2, 3, 4, 50)), t6.GetHashCode() == t6.GetHashCode()));
        var t7 = Tuple.Create(0, 1, 2, 3, 4, 5, 6);
        t7.Deconstruct(out _, out _, out _, out _, out _, out _, out int last7);
        Try(() => Row(last7, t7, t7.ToValueTuple(), t7.ToValueTuple().ToTuple().Equals(t7)));
        Try(() => Row(((IComparable)t7).CompareTo(Tuple.Create(0, 1, 2, 3, 4, 5, 60)), t7.GetHashCode() == t7.GetHashCode()));
        var counted = (new Counter(), DayOfWeek.Friday, (string)null, new Counter());
        counted.GetHashCode();
        Try(() => Row(counted.Item1.n, counted.Item2, counted.Item4.n));
        Show(new Exception());
        Show(new ArgumentNullException());
        Show(new ArgumentOutOfRangeException());
        Show(new ArgumentException());
        Show(new OverflowException());
        Show(new DivideByZeroException());
        Show(new NotFiniteNumberException());
        Show(new ArithmeticException());
        Show(new NullReferenceException());
        Show(new IndexOutOfRangeException());
        Show(new InvalidCastException());
        Show(new ArrayTypeMismatchException());
        Show(new InvalidOperationException());
        Show(new PlatformNotSupportedException());
        Show(new NotSupportedException());
        Show(new NotImplementedException());
        Show(new FormatException());
        Show(new OutOfMemoryException());
        Show(new TimeoutException());
        Show(new OperationCanceledException());
        Show(new RankException());
        Show(new UnauthorizedAccessException());
        Show(new StackOverflowException());
        Show(new InsufficientExecutionStackException());
        Show(new EndOfStreamException());
        Show(new FileNotFoundException());
        Show(new IOException());
        Show(new InvalidDataException());
        Show(new KeyNotFoundException());
        Show(new MissingMethodException());
        Show(new MissingMemberException());
        Show(new MemberAccessException());
        Show(new InvalidProgramException());
        Show(new SystemException());
        Show(new ApplicationException());
        Show(new AggregateException());
        Show(new NotFiniteNumberException((string)null), new NotFiniteNumberException("m", new Exception("i")));
        Show(new FileNotFoundException((string)null), new FileNotFoundException("m", new Exception("i")));
        Show(new MissingMethodException((string)null), new MissingMethodException("m", new Exception("i")));
        Show(new MissingMemberException((string)null), new MissingMemberException("m", new Exception("i")));
        Show(new MemberAccessException((string)null), new MemberAccessException("m", new Exception("i")));
        Show(new InvalidProgramException((string)null), new InvalidProgramException("m", new Exception("i")));
        Show(new ObjectDisposedException("o"), new TypeInitializationException("t", null), new Coded { HelpLink = "link" });
        Show(new MissingMethodException("C", "M"), new MissingMethodException(null, "M"), new NotFiniteNumberException(2.0));
        Show(new NotFiniteNumberException("m", 2), new NotFiniteNumberException(null, 2, null));
        Show(new FileNotFoundException(null, "f"), new FileNotFoundException("m", "f", new Exception("i")));
        var data = new Exception().Data;
        data["b"] = 1; data.Add("a", 2); data["b"] = 3; data[4] = 5; data.Remove(4);
        var list = new ArrayList(new[] { 3, 1, 2 }) { 9 };
        var stack = new Stack(list);
        var queue = new Queue(list);
        var into = new object[6];
        var segment = new ArraySegment<int>(new[] { 1, 2, 3, 4 }, 1, 2);
        IList<int> part = segment;
        var items = new Collection<int> { 1, 2, 3 };
        var map = new ReadOnlyDictionary<string, int>(new Dictionary<string, int> { ["a"] = 1 });
        object place = null;
        Try(() => Row(new FileNotFoundException("m", "f").FileName, new NotFiniteNumberException(2.5).OffendingNumber));
        Try(() => Row(data, data.Keys, data.Values, data.Count, data.Contains("a"), data["z"], data.GetType()));
        Try(() => data.Add("a", 1));
        Try(() => data[null]);
        Try(() => new FileNotFoundException(null).Message);
        Try(() => data.CopyTo(into, 5));
        Try(() => data.Keys.CopyTo(into, 5));
        Try(() => data.CopyTo(into, -1));
        Try(() => data.GetEnumerator().Key);
        Try(() => { foreach (var entry in data) data.Clear(); });
        Try(() => ExceptionDispatchInfo.Capture(null));
        Try(() => ExceptionDispatchInfo.Capture(new Coded()).SourceException.HResult);
        Try(() => ExceptionDispatchInfo.Capture(new FormatException("again")).Throw());
        Try(() => Row(list, list.Capacity, list.Contains(1), list.IndexOf(2), list.LastIndexOf(7), list.Clone(), list.ToArray()));
        Try(() => { list.Sort(); list.Insert(1, 2); return Row(list, list.BinarySearch(3), list.BinarySearch(4, null)); });
        Try(() => { list.Reverse(); list.InsertRange(1, list); list.Remove(9); list.RemoveAt(0); return list; });
        Try(() => { list.RemoveRange(1, 4); list.TrimToSize(); list[0] = 0; list.CopyTo(into); return Row(into, list.Capacity); });
        Try(() => { list.Sort(Comparer.DefaultInvariant); return Row(list, list.IsFixedSize, list.IsReadOnly, list.IsSynchronized); });
        Try(() => list[9]);
        Try(() => list.Insert(9, 1));
        Try(() => list.InsertRange(9, list));
        Try(() => list.AddRange(null));
        Try(() => list.RemoveRange(-1, 1));
        Try(() => list.Reverse(0, -1));
        Try(() => list.Sort(1, 9, null));
        Try(() => list.Capacity = 1);
        Try(() => list.CopyTo(new int[2, 2]));
        Try(() => new ArrayList(-1));
        Try(() => list.GetEnumerator().Current);
        Try(() => { foreach (var item in list) list.Clear(); });
        Try(() => Row(Comparer.Default.Compare(1, 2), new Comparer(CultureInfo.InvariantCulture).Compare("b", null)));
        Try(() => Comparer.Default.Compare(new object(), new object()));
        Try(() => { stack.Push(7); return Row(stack.Pop(), stack.Peek(), stack.Contains(1), stack.ToArray(), stack.Clone()); });
        Try(() => { queue.Dequeue(); queue.Enqueue(7); return Row(queue.Peek(), queue.Contains(3), queue.ToArray(), queue.Clone()); });
        Try(() => { stack.CopyTo(into, 1); return Row(into, stack.Count, stack.IsSynchronized, stack.SyncRoot == stack); });
        Try(() => stack.CopyTo(into, 5));
        Try(() => stack.CopyTo(into, -1));
        Try(() => stack.GetEnumerator().Current);
        Try(() => { var e = stack.GetEnumerator(); while (e.MoveNext()) { } return e.Current; });
        Try(() => { foreach (var item in stack) stack.Clear(); });
        Try(() => stack.Pop());
        Try(() => new Stack(-1));
        Try(() => new Stack(null));
        Try(() => new Stack().Peek());
        Try(() => { queue.CopyTo(into, 1); return Row(into, queue.Count, queue.IsSynchronized, queue.SyncRoot == queue); });
        Try(() => queue.CopyTo(into, 5));
        Try(() => queue.CopyTo(into, -1));
        Try(() => queue.GetEnumerator().Current);
        Try(() => { var e = queue.GetEnumerator(); while (e.MoveNext()) { } return e.Current; });
        Try(() => { foreach (var item in queue) queue.Clear(); });
        Try(() => queue.Dequeue());
        Try(() => new Queue(-1));
        Try(() => new Queue(null));
        Try(() => new Queue().Peek());
        Try(() => Row(segment, segment.Array, segment.Offset, segment.Count, segment == default, segment != default));
        Try(() => { part[0] = 8; part.CopyTo(segment.Array, 2); return Row(part, part.IndexOf(8), part.Contains(1)); });
        Try(() => Row(segment.Equals(part), default(ArraySegment<int>).GetHashCode(), new ArraySegment<int>(new int[1])));
        Try(() => part[2]);
        Try(() => part.Add(1));
        Try(() => Row(default(ArraySegment<int>)));
        Try(() => new ArraySegment<int>(null));
        Try(() => new ArraySegment<int>(new int[1], -1, 0));
        Try(() => new ArraySegment<int>(new int[1], 0, -1));
        Try(() => new ArraySegment<int>(new int[1], 1, 1));
        Try(() => { items.Insert(0, 5); items[1] = 6; items.RemoveAt(2); return Row(items.Remove(3), items, items.IndexOf(6)); });
        Try(() => { items.CopyTo(segment.Array, 0); items.Clear(); return Row(((IList)items).Add(4), items.Contains(4)); });
        Try(() => items.Insert(9, 1));
        Try(() => items[9] = 1);
        Try(() => ((IList)items).Add("x"));
        Try(() => ((IList)items).Add(null));
        Try(() => new Collection<int>(new int[1]).Clear());
        Try(() => Row(map, map.Keys, map.Values, map.Count, map["a"], map.ContainsKey("b"), map.TryGetValue("a", out _)));
        Try(() => Row(((IDictionary)map)["a"], ((IDictionary)map)["b"], ((IDictionary)map).Contains(1)));
        Try(() => ((IDictionary<string, int>)map).Clear());
        Try(() => ((ICollection)map).CopyTo(into, -1));
        Try(() => ((ICollection)map).CopyTo(into, 9));
        Try(() => ((ICollection)map.Values).CopyTo(into, -1));
        Try(() => ((ICollection)map.Values).CopyTo(into, 9));
        Try(() => ((ICollection)map.Keys).CopyTo(into, 6));
        Try(() => ((ICollection)map.Keys).CopyTo(new int[3], 0));
        Try(() => Buffer.ByteLength(new string[1]));
        Try(() => Buffer.ByteLength(new int?[1]));
        Try(() => Buffer.BlockCopy(new int[1], -1, new int[1], 0, 0));
        Try(() => Buffer.BlockCopy(new int[1], 1, new int[1], 0, 4));
        Try(() => Buffer.BlockCopy(new int[1], 0, new Counter[1], 0, 4));
        Try(() => { int[] a = { 1, 2, 3 }; Buffer.BlockCopy(a, 0, a, 4, 8); Buffer.BlockCopy(a, 0, a, 1, 9); return a; });
        Try(() => Row(RoundTrip(new bool[8]), typeof(bool).IsPrimitive));
        Try(() => { bool v = default; Volatile.Write(ref v, true); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new sbyte[8]), typeof(sbyte).IsPrimitive));
        Try(() => { sbyte v = default; Volatile.Write(ref v, (sbyte)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new byte[8]), typeof(byte).IsPrimitive));
        Try(() => { byte v = default; Volatile.Write(ref v, (byte)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new char[8]), typeof(char).IsPrimitive));
        Try(() => Row(RoundTrip(new short[8]), typeof(short).IsPrimitive));
        Try(() => { short v = default; Volatile.Write(ref v, (short)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new ushort[8]), typeof(ushort).IsPrimitive));
        Try(() => { ushort v = default; Volatile.Write(ref v, (ushort)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new int[8]), typeof(int).IsPrimitive));
        Try(() => { int v = default; Volatile.Write(ref v, (int)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new uint[8]), typeof(uint).IsPrimitive));
        Try(() => { uint v = default; Volatile.Write(ref v, (uint)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new long[8]), typeof(long).IsPrimitive));
        Try(() => { long v = default; Volatile.Write(ref v, (long)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new ulong[8]), typeof(ulong).IsPrimitive));
        Try(() => { ulong v = default; Volatile.Write(ref v, (ulong)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new IntPtr[8]), typeof(IntPtr).IsPrimitive));
        Try(() => { IntPtr v = default; Volatile.Write(ref v, (IntPtr)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new UIntPtr[8]), typeof(UIntPtr).IsPrimitive));
        Try(() => { UIntPtr v = default; Volatile.Write(ref v, (UIntPtr)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new float[8]), typeof(float).IsPrimitive));
        Try(() => { float v = default; Volatile.Write(ref v, (float)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new double[8]), typeof(double).IsPrimitive));
        Try(() => { double v = default; Volatile.Write(ref v, (double)1); return Volatile.Read(ref v); });
        Try(() => Row(RoundTrip(new DayOfWeek[8]), typeof(DayOfWeek).IsPrimitive));
        Try(() => RoundTrip(new short[2, 3]));
        Try(() => Row(Interlocked.Exchange(ref place, 1), Interlocked.CompareExchange(ref place, 2, place), place));
        Try(() => { Volatile.Write(ref place, "v"); GC.WaitForPendingFinalizers(); return Volatile.Read(ref place); });
        Try(() => { int before = Environment.TickCount; return Environment.TickCount - before >= 0; });
        Try(() => { ((IObservable<object>)new Echo()).Subscribe(new Echo()); ((IProgress<string>)new Echo()).Report("half"); });
    }
}
