using System.Collections;
using System.Collections.Generic;
using Terrace;

namespace System;

public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    public ArraySegment(T[] array) : this(array, 0, array?.Length ?? 0) { }

    public ArraySegment(T[] array, int offset, int count)
    {
        Check.NotNull(array, "array");
        if (offset < 0) throw Fail.Negative("offset");
        Check.Run(offset, count, array.Length);
        Array = array;
        Offset = offset;
        Count = count;
    }

    public T[] Array { get; }
    public int Offset { get; }
    public int Count { get; }

    public bool Equals(ArraySegment<T> other) => Array == other.Array && Offset == other.Offset && Count == other.Count;
    public override bool Equals(object value) => value is ArraySegment<T> other && Equals(other);
    public override int GetHashCode() => Array == null ? 0 : Array.GetHashCode().Mix(Offset).Mix(Count);
    public static bool operator ==(ArraySegment<T> left, ArraySegment<T> right) => left.Equals(right);
    public static bool operator !=(ArraySegment<T> left, ArraySegment<T> right) => !left.Equals(right);

    T[] Items => Array ?? throw Fail.Invalid("The underlying array is null.");
    int Place(int index) => (uint)index < (uint)Count ? Offset + index : throw Fail.Index();
    int Find(T item) => Vectors.IndexOf(Items, item, Offset, Count);

    T IReadOnlyList<T>.this[int index] => Items[Place(index)];

    T IList<T>.this[int index]
    {
        get => Items[Place(index)];
        set => Items[Place(index)] = value;
    }

    bool ICollection<T>.IsReadOnly => true;
    int IList<T>.IndexOf(T item) => Find(item) is >= 0 and var place ? place - Offset : -1;
    bool ICollection<T>.Contains(T item) => Find(item) >= 0;
    void ICollection<T>.CopyTo(T[] target, int start) => Vectors.CopyChecked(Items, Offset, target, start, Count);
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(Items, Offset, Count);
    IEnumerator IEnumerable.GetEnumerator() => new Enumerator(Items, Offset, Count);

    sealed class Enumerator(T[] items, int offset, int count) : IEnumerator<T>
    {
        int index = -1;

        public T Current => (uint)index < (uint)count ? items[offset + index] : throw Fail.NoCurrent(index >= 0);
        object IEnumerator.Current => Current;
        public bool MoveNext() => index < count && ++index < count;
        public void Reset() => index = -1;
        public void Dispose() { }
    }
}
