using Terrace;

namespace System;

public struct ValueTuple<T1> : IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>, IComparable, ITupleItems
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    public bool Equals(ValueTuple<T1> other) => Equality.Equal(Item1, other.Item1);

    public int CompareTo(ValueTuple<T1> other)
    {
        return Equality.Compare(Item1, other.Item1);
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1> other ? CompareTo(other) : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1> other && Equals(other);
    public override int GetHashCode() => Equality.HashInPlace(ref Item1);
    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();
    string Text() => Item1?.ToString();
}

public struct ValueTuple<T1, T2> : IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>, IComparable, ITupleItems
{
    public T1 Item1;
    public T2 Item2;

    public ValueTuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public bool Equals(ValueTuple<T1, T2> other) => Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2> other ? CompareTo(other) : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2> other && Equals(other);
    public override int GetHashCode() => Equality.HashInPlace(ref Item1).Mix(ref Item2);
    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();
    string Text() => Item1?.ToString() + ", " + Item2?.ToString();
}

public struct ValueTuple<T1, T2, T3> :
    IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>, IComparable, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;

    public ValueTuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2) && Equality.Equal(Item3, other.Item3);

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2, T3> other ? CompareTo(other) : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2, T3> other && Equals(other);
    public override int GetHashCode() => Equality.HashInPlace(ref Item1).Mix(ref Item2).Mix(ref Item3);
    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();
    string Text() => Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString();
}

public struct ValueTuple<T1, T2, T3, T4> :
    IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>, IComparable, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2) && Equality.Equal(Item3, other.Item3)
            && Equality.Equal(Item4, other.Item4);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2, T3, T4> other ? CompareTo(other) : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2, T3, T4> other && Equals(other);
    public override int GetHashCode() => Equality.HashInPlace(ref Item1).Mix(ref Item2).Mix(ref Item3).Mix(ref Item4);
    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();
    string Text() => Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString();
}
