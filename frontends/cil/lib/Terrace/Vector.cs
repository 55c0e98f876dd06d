using System;
using System.Collections;
using System.Collections.Generic;

namespace Terrace;

/// The base class of `T[]`. The front end gives it the field that points at the elements.
internal abstract class Vector<T> : Array, IList<T>, IReadOnlyList<T>
{
    T[] Self => Intrinsic.Retype<T[]>(this);

    internal override bool Accepts(object value) => value is T;
    internal override object Read(int index) => Self[index];
    internal override void Write(int index, object value) => Self[index] = value == null ? default : (T)value;

    internal override Array Duplicate()
    {
        var copy = new T[length];
        Vectors.Copy(Self, 0, copy, 0, length);
        return copy;
    }

    internal override void ClearRange(int start, int count)
    {
        for (int i = start; i < start + count; i++) Self[i] = default;
    }

    internal override bool CopyAlike(int start, Array target, int targetStart, int count)
    {
        if (target is not T[] alike) return false;
        Vectors.Copy(Self, start, alike, targetStart, count);
        return true;
    }

    int ICollection<T>.Count => length;
    int IReadOnlyCollection<T>.Count => length;
    bool ICollection<T>.IsReadOnly => true;
    T IReadOnlyList<T>.this[int index] => Self[Checked(index)];

    T IList<T>.this[int index]
    {
        get => Self[Checked(index)];
        set => Self[Checked(index)] = value;
    }

    int IList<T>.IndexOf(T item) => Vectors.IndexOf(Self, item, 0, length);
    bool ICollection<T>.Contains(T item) => Vectors.IndexOf(Self, item, 0, length) >= 0;
    void ICollection<T>.CopyTo(T[] target, int start) => Vectors.Copy(Self, 0, target, start, length);
    void ICollection<T>.Add(T item) => throw FixedSize();
    void ICollection<T>.Clear() => throw new NotSupportedException("Collection is read-only.");
    bool ICollection<T>.Remove(T item) => throw FixedSize();
    void IList<T>.Insert(int index, T item) => throw FixedSize();
    void IList<T>.RemoveAt(int index) => throw FixedSize();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(Self);

    int Checked(int index) => (uint)index < (uint)length ? index : throw new ArgumentOutOfRangeException("index");

    sealed class Enumerator(T[] items) : IEnumerator<T>
    {
        int index = -1;

        public T Current => (uint)index < (uint)items.Length ? items[index] : throw new InvalidOperationException();
        object IEnumerator.Current => Current;
        public bool MoveNext() => index < items.Length && ++index < items.Length;
        public void Reset() => index = -1;
        public void Dispose() { }
    }
}

/// Work on arrays whose type is known. Unlike the methods of `Array`, it adds no code for arrays of other types.
internal static class Vectors
{
    internal static void Copy<T>(T[] source, int start, T[] target, int targetStart, int count)
    {
        Array.CheckCopy(source, start, target, targetStart, count);
        if (count == 0) return;
        if (Intrinsic.IsValueType<T>() || source == target || Intrinsic.IsExactly<T[]>(target))
            Intrinsic.Copy(ref Intrinsic.At(target, targetStart), ref Intrinsic.At(source, start), count);
        else
            for (int i = 0; i < count; i++) target[targetStart + i] = source[start + i];
    }

    internal static int IndexOf<T>(T[] items, T wanted, int start, int count)
    {
        for (int i = start; i < start + count; i++)
            if (Equality.Equal(items[i], wanted)) return i;
        return -1;
    }
}
