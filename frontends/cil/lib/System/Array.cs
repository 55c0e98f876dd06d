using System.Collections;

namespace System;

public abstract partial class Array : IList, ICloneable
{
    /// The front end reads this for every check of an index, so it must never change.
    internal int length;

    internal Array() { }

    // An array of several dimensions answers these three. The rest are only asked of its `Elements`.
    internal virtual Array Elements => this;
    internal virtual int[] Lengths => new[] { length };
    internal abstract Array Duplicate();

    internal virtual bool Accepts(object value) => false;
    internal virtual object Read(int index) => throw new NotSupportedException();
    internal virtual void Write(int index, object value) => throw new NotSupportedException();
    internal virtual void ClearRange(int start, int count) => throw new NotSupportedException();
    internal virtual void ReverseRange(int start, int count) => throw new NotSupportedException();

    /// For an array of integers, characters or enums.
    internal virtual void WriteInteger(int index, long bits) => throw new NotSupportedException();

    /// The default element, which is null unless the elements are of a value type that is not nullable.
    internal virtual object Blank => null;

    /// Whether `other` is an array of this one's elements or of a subclass.
    internal virtual bool Covers(Array other) => false;

    /// Copies, if this array `Covers` the target. Returns whether it does.
    internal virtual bool CopyAlike(int start, Array target, int targetStart, int count) => false;

    /// In bytes, for an array of numbers or enums.
    internal virtual int ElementSize => 0;

    internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");

    public int Length => length;
    public long LongLength => length;
    public int Rank => Elements == this ? 1 : Lengths.Length;
    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    public int GetLength(int dimension) =>
        (uint)dimension < (uint)Rank ? Lengths[dimension]
        : throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetUpperBound(int dimension) => GetLength(dimension) - 1;

    public int GetLowerBound(int dimension)
    {
        GetLength(dimension);
        return 0;
    }

    public object Clone() => Duplicate();
    public IEnumerator GetEnumerator() => new ObjectEnumerator(Elements);

    public object GetValue(int index) => Elements.Read(Place("one", index));
    public object GetValue(int i, int j) => Elements.Read(Place("two", i, j));
    public object GetValue(int i, int j, int k) => Elements.Read(Place("three", i, j, k));
    public object GetValue(params int[] indices) => Elements.Read(Place(null, indices));
    public void SetValue(object value, int index) => Elements.Store(Place("one", index), value);
    public void SetValue(object value, int i, int j) => Elements.Store(Place("two", i, j), value);
    public void SetValue(object value, int i, int j, int k) => Elements.Store(Place("three", i, j, k), value);
    public void SetValue(object value, params int[] indices) => Elements.Store(Place(null, indices), value);

    int Place(string rankInWords, params int[] indices)
    {
        Check.NotNull(indices, "indices");
        int[] lengths = Lengths;
        if (indices.Length != lengths.Length)
            throw new ArgumentException(rankInWords == null
                ? "Indices length does not match the array rank." : "Array was not a " + rankInWords + "-dimensional array.");
        int place = 0;
        for (int i = 0; i < indices.Length; i++)
            place = (uint)indices[i] < (uint)lengths[i] ? place * lengths[i] + indices[i] : throw new IndexOutOfRangeException();
        return place;
    }

    void Store(int index, object value)
    {
        if (value == null || Accepts(value)) Write(index, value);
        else if (!Widening.IsNumber(value) || !Widening.IsNumber(Blank) || Blank is Enum)
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        else if (Widening.IsAllowed(value, Blank)) Widening.Store(this, index, value);
        else
            throw new ArgumentException("Cannot widen from source type to target type either because the source type is a not a "
                + "primitive type or the conversion cannot be accomplished.");
    }

    object IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    int ICollection.Count => length;
    bool IList.Contains(object item) => IndexOf(this, item) >= 0;
    int IList.IndexOf(object item) => IndexOf(this, item);
    void IList.Clear() => Clear(this, 0, length);
    int IList.Add(object item) => throw FixedSize();
    void IList.Insert(int index, object item) => throw FixedSize();
    void IList.Remove(object item) => throw FixedSize();
    void IList.RemoveAt(int index) => throw FixedSize();

    sealed class ObjectEnumerator(Array items) : IEnumerator
    {
        int index = -1;

        public object Current => (uint)index < (uint)items.length ? items.Read(index) : throw Fail.NoCurrent(index >= 0);
        public bool MoveNext() => index < items.length && ++index < items.length;
        public void Reset() => index = -1;
    }
}
