using System.Collections;
using System.Collections.Generic;
using Terrace;
using static Terrace.TextErrors;

namespace System;

/// UTF-16, in a string of the runtime that has one code unit in each place.
public sealed partial class String : IEnumerable<char>, ICloneable
{
    // The runtime's layout of a string.
    const int LengthOffset = 0, WidthOffset = 12, UnitsOffset = 16;

    internal const int MaxLength = 0x3FFFFFDF;

    public static readonly string Empty = "";

    internal readonly Str text;

    internal String(Str units)
    {
        // Every check of an index relies on the length fitting an `int`.
        if (Intrinsic.Peek<long>(units, LengthOffset) > MaxLength) throw new OutOfMemoryException();
        text = units;
    }

    public String(char[] value) : this(Load(value, 0, value == null ? 0 : value.Length)) { }
    public String(char[] value, int startIndex, int length) : this(CheckAndLoad(value, startIndex, length)) { }
    public String(char unit, int count) : this(Repeat(unit, count)) { }

    public int Length => (int)Intrinsic.Peek<long>(text, LengthOffset);

    [Runtime.CompilerServices.IndexerName("Chars")]
    public char this[int index]
    {
        get
        {
            if ((uint)index >= (uint)Length) throw new IndexOutOfRangeException();
            if (Intrinsic.Peek<int>(text, WidthOffset) == 1) return (char)Intrinsic.Peek<byte>(text, UnitsOffset + (long)index);
            return Intrinsic.Peek<char>(text, UnitsOffset + 2L * index);
        }
    }

    public static bool IsNullOrEmpty(string value) => value is null || value.Length == 0;
    public static bool IsNullOrWhiteSpace(string value) => value is null || value.SkipForward(null) == value.Length;
    public static string Copy(string value) => new string(NotNull(value, "str").text);

    public object Clone() => this;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;

    public CharEnumerator GetEnumerator() => new CharEnumerator(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => new CharEnumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => new CharEnumerator(this);

    public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if ((startIndex | length) < 0 || length > Length - startIndex) FailSubstring(startIndex, length);
        return Slice(startIndex, startIndex + length);
    }

    void FailSubstring(int startIndex, int length)
    {
        NotNegative(startIndex, "startIndex");
        if (startIndex > Length) throw StartPastEnd();
        NotNegative(length, "length");
        throw LengthPastEnd();
    }

    internal static Exception StartPastEnd() => Range("startIndex", "startIndex cannot be larger than length of string.");

    internal string Slice(int start, int end) =>
        start == end ? "" : end - start == Length ? this : new string(Native.terrace_str_slice(text, start, end));

    public char[] ToCharArray()
    {
        var units = new char[Length];
        Store(units, 0);
        return units;
    }

    public char[] ToCharArray(int startIndex, int length)
    {
        AtMostUnsigned(startIndex, Length, "startIndex");
        AtMost(startIndex, Length - length, "startIndex");
        NotNegative(length, "length");
        return Slice(startIndex, startIndex + length).ToCharArray();
    }

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        NotNull(destination, "destination");
        NotNegative(count, "count");
        NotNegative(sourceIndex, "sourceIndex");
        AtMost(count, Length - sourceIndex, "sourceIndex");
        AtMost(destinationIndex, destination.Length - count, "destinationIndex");
        NotNegative(destinationIndex, "destinationIndex");
        Slice(sourceIndex, sourceIndex + count).Store(destination, destinationIndex);
    }

    // The next two alone pass arrays of units to the runtime, and trust no caller with the range.

    internal void Store(char[] target, int start)
    {
        if (Length > target.Length - start) throw new IndexOutOfRangeException();
        if (Length > 0) Native.terrace_utf16_store(text, ref target[start]);
    }

    static Str Load(char[] units, int start, int count)
    {
        if (count <= 0) return "".text;
        if (count > units.Length - start) throw new IndexOutOfRangeException();
        return Native.terrace_utf16_load(ref units[start], count);
    }

    /// As the constructor, for a range that is known to be right.
    internal static string FromUnits(char[] units, int start, int count) =>
        count == 0 ? "" : new string(Load(units, start, count));

    static Str CheckAndLoad(char[] value, int startIndex, int length)
    {
        NotNull(value, "value");
        NotNegative(startIndex, "startIndex");
        NotNegative(length, "length");
        AtMost(startIndex, value.Length - length, "startIndex");
        return Load(value, startIndex, length);
    }

    static Str Repeat(char unit, int count)
    {
        NotNegative(count, "count");
        if (count > MaxLength) throw new OutOfMemoryException();
        return Native.terrace_str_repeat(Native.terrace_str_from_char(unit), count);
    }
}
