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
    internal override void WriteInteger(int index, long bits) => Vectors.WriteInteger(Self, index, bits);
    internal override object Blank => default(T);
    internal override int ElementSize => Intrinsic.SizeOf<T>();
    internal override bool Covers(Array other) => other is T[];
    internal override Array Duplicate() => Vectors.Resized(Self, length, length);
    internal override void ClearRange(int start, int count) => Vectors.Clear(Self, start, count);
    internal override void ReverseRange(int start, int count) => Vectors.Reverse(Self, start, count);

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
    void ICollection<T>.CopyTo(T[] target, int start) => Vectors.CopyChecked(Self, 0, target, start, length);
    void ICollection<T>.Add(T item) => throw FixedSize();
    void ICollection<T>.Clear() => throw Fail.ReadOnly();
    bool ICollection<T>.Remove(T item) => throw FixedSize();
    void IList<T>.Insert(int index, T item) => throw FixedSize();
    void IList<T>.RemoveAt(int index) => throw FixedSize();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(Self);

    int Checked(int index) => (uint)index < (uint)length ? index : throw Fail.Index();

    internal sealed class Enumerator(T[] items) : IEnumerator<T>
    {
        int index = -1;

        public T Current => (uint)index < (uint)items.Length ? items[index] : throw Fail.NoCurrent(index >= 0);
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
        if ((start | targetStart | count) < 0 || count > source.Length - start || count > target.Length - targetStart)
            throw Fail.Run();
        if (count == 0) return;
        if (Intrinsic.IsValueType<T>() || source == target || Intrinsic.IsExactly<T[]>(target))
            Intrinsic.Copy(ref Intrinsic.At(target, targetStart), ref Intrinsic.At(source, start), count);
        else
            for (int i = 0; i < count; i++) target[targetStart + i] = source[start + i];
    }

    /// For arguments that come from the program: it fails as `Array.Copy` does.
    internal static void CopyChecked<T>(T[] source, int start, T[] target, int targetStart, int count)
    {
        Array.CheckCopy(source, start, target, targetStart, count);
        Copy(source, start, target, targetStart, count);
    }

    /// A new array that begins with the first `count` items.
    internal static T[] Resized<T>(T[] items, int count, int length)
    {
        var resized = new T[length];
        Copy(items, 0, resized, 0, count);
        return resized;
    }

    internal static int GrownLength(int length, int needed)
    {
        const int Longest = 0x7FFFFFC7;
        int doubled = length == 0 ? 4 : length > Longest / 2 ? Longest : 2 * length;
        return doubled < needed ? needed : doubled;
    }

    internal static void Clear<T>(T[] items, int start, int count)
    {
        for (int i = start; i < start + count; i++) items[i] = default;
    }

    internal static void Swap<T>(T[] items, int one, int other)
    {
        T kept = items[one];
        items[one] = items[other];
        items[other] = kept;
    }

    internal static void Reverse<T>(T[] items, int start, int count)
    {
        for (int low = start, high = start + count - 1; low < high; low++, high--) Swap(items, low, high);
    }

    internal static IEnumerator<T> NoItems<T>() => new Vector<T>.Enumerator(Array.Empty<T>());

    internal static extern void WriteInteger<T>(T[] items, int index, long bits);

    static void WriteInteger_Enum<T>(T[] items, int index, long bits) where T : struct, Enum =>
        items[index] = Intrinsic.Convert<long, T>(bits);

    static void WriteInteger_Any<T>(T[] items, int index, long bits) => Widening.StoreInteger(items, index, bits);

    internal static int IndexOf<T>(T[] items, T wanted, int start, int count)
    {
        for (int i = start; i < start + count; i++)
            if (Equality.Equal(items[i], wanted)) return i;
        return -1;
    }
}
