using Terrace;

namespace System;

public struct ValueTuple<T1, T2, T3, T4, T5> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2) && Equality.Equal(Item3, other.Item3)
            && Equality.Equal(Item4, other.Item4) && Equality.Equal(Item5, other.Item5);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2, T3, T4, T5> other ? CompareTo(other) : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);
    public override int GetHashCode() =>
        Equality.HashInPlace(ref Item1).Mix(ref Item2).Mix(ref Item3).Mix(ref Item4).Mix(ref Item5);

    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();

    string Text() =>
        Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString() + ", "
            + Item5?.ToString();
}

public struct ValueTuple<T1, T2, T3, T4, T5, T6> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable,
    ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2) && Equality.Equal(Item3, other.Item3)
            && Equality.Equal(Item4, other.Item4) && Equality.Equal(Item5, other.Item5)
            && Equality.Equal(Item6, other.Item6);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        if (order == 0) order = Equality.Compare(Item6, other.Item6);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2, T3, T4, T5, T6> other ? CompareTo(other)
        : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);
    public override int GetHashCode() =>
        Equality.HashInPlace(ref Item1).Mix(ref Item2).Mix(ref Item3).Mix(ref Item4).Mix(ref Item5).Mix(ref Item6);

    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();

    string Text() =>
        Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString() + ", "
            + Item5?.ToString() + ", " + Item6?.ToString();
}

public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable,
    ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2) && Equality.Equal(Item3, other.Item3)
            && Equality.Equal(Item4, other.Item4) && Equality.Equal(Item5, other.Item5)
            && Equality.Equal(Item6, other.Item6) && Equality.Equal(Item7, other.Item7);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        if (order == 0) order = Equality.Compare(Item6, other.Item6);
        if (order == 0) order = Equality.Compare(Item7, other.Item7);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other ? CompareTo(other)
        : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);

    public override int GetHashCode() =>
        Equality.HashInPlace(ref Item1).Mix(ref Item2).Mix(ref Item3).Mix(ref Item4).Mix(ref Item5).Mix(ref Item6)
            .Mix(ref Item7);

    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();

    string Text() =>
        Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString() + ", "
            + Item5?.ToString() + ", " + Item6?.ToString() + ", " + Item7?.ToString();
}

public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>,
    IComparable, ITupleItems
    where TRest : struct
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;
    public TRest Rest;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        if (rest is not ITupleItems) throw Tuples.BadRest();
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Equality.Equal(Item1, other.Item1) && Equality.Equal(Item2, other.Item2) && Equality.Equal(Item3, other.Item3)
            && Equality.Equal(Item4, other.Item4) && Equality.Equal(Item5, other.Item5)
            && Equality.Equal(Item6, other.Item6) && Equality.Equal(Item7, other.Item7) && Equality.Equal(Rest, other.Rest);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other)
    {
        int order = Equality.Compare(Item1, other.Item1);
        if (order == 0) order = Equality.Compare(Item2, other.Item2);
        if (order == 0) order = Equality.Compare(Item3, other.Item3);
        if (order == 0) order = Equality.Compare(Item4, other.Item4);
        if (order == 0) order = Equality.Compare(Item5, other.Item5);
        if (order == 0) order = Equality.Compare(Item6, other.Item6);
        if (order == 0) order = Equality.Compare(Item7, other.Item7);
        if (order == 0) order = Equality.Compare(Rest, other.Rest);
        return order;
    }

    int IComparable.CompareTo(object value) =>
        value is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other ? CompareTo(other)
        : value == null ? 1 : throw Tuples.WrongType(this);

    public override bool Equals(object value) => value is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equals(other);

    public override int GetHashCode() =>
        Equality.HashInPlace(ref Item1).Mix(ref Item2).Mix(ref Item3).Mix(ref Item4).Mix(ref Item5).Mix(ref Item6)
            .Mix(ref Item7).Mix(ref Rest);

    public override string ToString() => "(" + Text() + ")";
    string ITupleItems.Text() => Text();

    string Text() =>
        Item1?.ToString() + ", " + Item2?.ToString() + ", " + Item3?.ToString() + ", " + Item4?.ToString() + ", "
            + Item5?.ToString() + ", " + Item6?.ToString() + ", " + Item7?.ToString() + ", "
            + (Rest is ITupleItems more ? more.Text() : Rest.ToString());
}
