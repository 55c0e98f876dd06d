using Terrace;

namespace System;

/// UTF-16, in a string of the runtime that has one code unit in each place.
public sealed partial class String
{
    // The runtime's layout of a string.
    const int LengthOffset = 0, WidthOffset = 12, UnitsOffset = 16;

    internal readonly Str text;

    internal String(Str units) => text = units;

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

    public static bool IsNullOrEmpty(string value) => (object)value == null || value.Length == 0;
    public static string Concat(string a, string b) => a is null ? b ?? "" : b is null ? a : new string(Native.terrace_str_concat(a.text, b.text));
    public static string Concat(string a, string b, string c) => Concat(Concat(a, b), c);
    public static string Concat(string a, string b, string c, string d) => Concat(Concat(a, b), Concat(c, d));
    public static string Concat(params string[] parts) { string all = ""; foreach (string part in parts) all = Concat(all, part); return all; }
    public string Substring(int start) => Substring(start, Length - start);
    public string Substring(int start, int count) => new string(Native.terrace_str_slice(text, start, start + count));
    public static bool operator ==(string a, string b) => (object)a == (object)b || a is not null && b is not null && Native.terrace_str_equal(a.text, b.text) != 0;
    public static bool operator !=(string a, string b) => !(a == b);
    public override bool Equals(object other) => other is string s && this == s;
    public override int GetHashCode() => (int)Native.terrace_str_hash(text);
    public override string ToString() => this;
}
