using System.Collections;
using Terrace;

namespace System;

public abstract partial class Array : IEnumerable
{
    /// The front end reads this for every check of an index, so it must never change.
    internal int length;

    internal Array() { }

    public int Length => length;

    // An array of several dimensions answers these three. The rest are only asked of its `Elements`.
    internal virtual Array Elements => this;
    internal virtual int[] Lengths => new[] { length };
    internal abstract Array Duplicate();

    internal virtual bool Accepts(object value) => false;
    internal virtual object Read(int index) => throw new NotSupportedException();
    internal virtual void Write(int index, object value) => throw new NotSupportedException();
    internal virtual void ClearRange(int start, int count) => throw new NotSupportedException();

    /// Copies, if `target` is an array of this one's elements or of a subclass. Returns whether it is.
    internal virtual bool CopyAlike(int start, Array target, int targetStart, int count) => false;

    internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");

    internal static void CheckCopy(Array source, int start, Array target, int targetStart, int count)
    {
        if (source == null || target == null) throw new ArgumentNullException();
        if ((start | targetStart | count) < 0) throw new ArgumentOutOfRangeException();
        if (count > source.length - start || count > target.length - targetStart) throw new ArgumentException();
    }

    public IEnumerator GetEnumerator() => throw new NotImplementedException();
}
