using Terrace;

namespace System;

public static class Tuple
{
    public static Tuple<T1> Create<T1>(T1 item1) => new(item1);
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) => new(item1, item2);
    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) => new(item1, item2, item3);

    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4) =>
        new(item1, item2, item3, item4);

    public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new(item1, item2, item3, item4, item5);

    public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new(item1, item2, item3, item4, item5, item6);

    public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new(item1, item2, item3, item4, item5, item6, item7);
}

public class Tuple<T1> : IComparable
{
    public T1 Item1 { get; }

    public Tuple(T1 item1)
    {
        Item1 = item1;
    }

    public override bool Equals(object value) => value is Tuple<T1> other && Equality.Equal<object>(Item1, other.Item1);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1> other) throw Tuples.WrongType(this);
        return Equality.CompareObjects(Item1, other.Item1);
    }

    public override int GetHashCode() => Equality.Hash(Item1);
    public override string ToString() => "(" + Item1?.ToString() + ")";
}

public class Tuple<T1, T2> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }

    public Tuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public override bool Equals(object value) =>
        value is Tuple<T1, T2> other && Equality.Equal<object>(Item1, other.Item1)
            && Equality.Equal<object>(Item2, other.Item2);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1, T2> other) throw Tuples.WrongType(this);
        int order = Equality.CompareObjects(Item1, other.Item1);
        if (order == 0) order = Equality.CompareObjects(Item2, other.Item2);
        return order;
    }

    public override int GetHashCode() => Equality.Hash(Item1).Mix(Item2);
    public override string ToString() => "(" + Item1?.ToString() + ", " + Item2?.ToString() + ")";
}

public class Tuple<T1, T2, T3> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public override bool Equals(object value) =>
        value is Tuple<T1, T2, T3> other && Equality.Equal<object>(Item1, other.Item1)
            && Equality.Equal<object>(Item2, other.Item2) && Equality.Equal<object>(Item3, other.Item3);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1, T2, T3> other) throw Tuples.WrongType(this);
        int order = Equality.CompareObjects(Item1, other.Item1);
        if (order == 0) order = Equality.CompareObjects(Item2, other.Item2);
        if (order == 0) order = Equality.CompareObjects(Item3, other.Item3);
        return order;
    }

    public override int GetHashCode() => Equality.Hash(Item1).Mix(Item2).Mix(Item3);
    public override string ToString() => "(" + Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ")";
}

public class Tuple<T1, T2, T3, T4> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public override bool Equals(object value) =>
        value is Tuple<T1, T2, T3, T4> other && Equality.Equal<object>(Item1, other.Item1)
            && Equality.Equal<object>(Item2, other.Item2) && Equality.Equal<object>(Item3, other.Item3)
            && Equality.Equal<object>(Item4, other.Item4);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1, T2, T3, T4> other) throw Tuples.WrongType(this);
        int order = Equality.CompareObjects(Item1, other.Item1);
        if (order == 0) order = Equality.CompareObjects(Item2, other.Item2);
        if (order == 0) order = Equality.CompareObjects(Item3, other.Item3);
        if (order == 0) order = Equality.CompareObjects(Item4, other.Item4);
        return order;
    }

    public override int GetHashCode() => Equality.Hash(Item1).Mix(Item2).Mix(Item3).Mix(Item4);

    public override string ToString() =>
        "(" + Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString() + ")";
}
