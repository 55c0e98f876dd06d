using Terrace;

namespace System;

public class Tuple<T1, T2, T3, T4, T5> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public override bool Equals(object value) =>
        value is Tuple<T1, T2, T3, T4, T5> other && Equality.Equal<object>(Item1, other.Item1)
            && Equality.Equal<object>(Item2, other.Item2) && Equality.Equal<object>(Item3, other.Item3)
            && Equality.Equal<object>(Item4, other.Item4) && Equality.Equal<object>(Item5, other.Item5);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1, T2, T3, T4, T5> other) throw Tuples.WrongType(this);
        int order = Equality.CompareObjects(Item1, other.Item1);
        if (order == 0) order = Equality.CompareObjects(Item2, other.Item2);
        if (order == 0) order = Equality.CompareObjects(Item3, other.Item3);
        if (order == 0) order = Equality.CompareObjects(Item4, other.Item4);
        if (order == 0) order = Equality.CompareObjects(Item5, other.Item5);
        return order;
    }

    public override int GetHashCode() => Equality.Hash(Item1).Mix(Item2).Mix(Item3).Mix(Item4).Mix(Item5);

    public override string ToString() =>
        "(" + Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString()
            + ", " + Item5?.ToString() + ")";
}

public class Tuple<T1, T2, T3, T4, T5, T6> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public override bool Equals(object value) =>
        value is Tuple<T1, T2, T3, T4, T5, T6> other && Equality.Equal<object>(Item1, other.Item1)
            && Equality.Equal<object>(Item2, other.Item2) && Equality.Equal<object>(Item3, other.Item3)
            && Equality.Equal<object>(Item4, other.Item4) && Equality.Equal<object>(Item5, other.Item5)
            && Equality.Equal<object>(Item6, other.Item6);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1, T2, T3, T4, T5, T6> other) throw Tuples.WrongType(this);
        int order = Equality.CompareObjects(Item1, other.Item1);
        if (order == 0) order = Equality.CompareObjects(Item2, other.Item2);
        if (order == 0) order = Equality.CompareObjects(Item3, other.Item3);
        if (order == 0) order = Equality.CompareObjects(Item4, other.Item4);
        if (order == 0) order = Equality.CompareObjects(Item5, other.Item5);
        if (order == 0) order = Equality.CompareObjects(Item6, other.Item6);
        return order;
    }

    public override int GetHashCode() => Equality.Hash(Item1).Mix(Item2).Mix(Item3).Mix(Item4).Mix(Item5).Mix(Item6);

    public override string ToString() =>
        "(" + Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString()
            + ", " + Item5?.ToString() + ", " + Item6?.ToString() + ")";
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7> : IComparable
{
    public T1 Item1 { get; }
    public T2 Item2 { get; }
    public T3 Item3 { get; }
    public T4 Item4 { get; }
    public T5 Item5 { get; }
    public T6 Item6 { get; }
    public T7 Item7 { get; }

    public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public override bool Equals(object value) =>
        value is Tuple<T1, T2, T3, T4, T5, T6, T7> other && Equality.Equal<object>(Item1, other.Item1)
            && Equality.Equal<object>(Item2, other.Item2) && Equality.Equal<object>(Item3, other.Item3)
            && Equality.Equal<object>(Item4, other.Item4) && Equality.Equal<object>(Item5, other.Item5)
            && Equality.Equal<object>(Item6, other.Item6) && Equality.Equal<object>(Item7, other.Item7);

    int IComparable.CompareTo(object value)
    {
        if (value == null) return 1;
        if (value is not Tuple<T1, T2, T3, T4, T5, T6, T7> other) throw Tuples.WrongType(this);
        int order = Equality.CompareObjects(Item1, other.Item1);
        if (order == 0) order = Equality.CompareObjects(Item2, other.Item2);
        if (order == 0) order = Equality.CompareObjects(Item3, other.Item3);
        if (order == 0) order = Equality.CompareObjects(Item4, other.Item4);
        if (order == 0) order = Equality.CompareObjects(Item5, other.Item5);
        if (order == 0) order = Equality.CompareObjects(Item6, other.Item6);
        if (order == 0) order = Equality.CompareObjects(Item7, other.Item7);
        return order;
    }

    public override int GetHashCode() => Equality.Hash(Item1).Mix(Item2).Mix(Item3).Mix(Item4).Mix(Item5).Mix(Item6).Mix(Item7);

    public override string ToString() =>
        "(" + Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString()
            + ", " + Item5?.ToString() + ", " + Item6?.ToString() + ", " + Item7?.ToString() + ")";
}
