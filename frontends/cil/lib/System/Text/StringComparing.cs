using System.Globalization;
using Terrace;
using static Terrace.TextErrors;

namespace System;

public enum StringComparison
{
    CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase,
}

// With invariant globalization, every culture compares as `Ordinal` or `OrdinalIgnoreCase` does.
public sealed partial class String : IComparable, IComparable<string>, IEquatable<string>
{
    public static bool operator ==(string a, string b) =>
        (object)a == (object)b || a is not null && b is not null && Native.terrace_str_equal(a.text, b.text) != 0;

    public static bool operator !=(string a, string b) => !(a == b);
    public static bool Equals(string a, string b) => a == b;
    public bool Equals(string other) => this == other;
    public override bool Equals(object other) => other is string value && this == value;
    public bool Equals(string other, StringComparison comparison) => Equals(this, other, comparison);

    public static bool Equals(string a, string b, StringComparison comparison) =>
        IgnoresCase(comparison) && a is not null && b is not null
            ? a.Length == b.Length && OrderIgnoringCase(a, 0, a.Length, b) == 0
            : a == b;

    public override int GetHashCode() => (int)Native.terrace_str_hash(text);
    public int GetHashCode(StringComparison comparison) => (IgnoresCase(comparison) ? ToUpperInvariant() : this).GetHashCode();

    public int CompareTo(string other) => Compare(this, other);

    public int CompareTo(object other) =>
        other is null or string ? CompareTo((string)other) : throw new ArgumentException("Object must be of type String.");

    public static int CompareOrdinal(string a, string b) => a is null || b is null ? OrderOfNulls(a, b) : Order(a, b, true);

    public static int Compare(string a, string b) => a is null || b is null ? OrderOfNulls(a, b) : Order(a, b);
    public static int Compare(string a, string b, bool ignoreCase, CultureInfo culture) => Compare(a, b, ignoreCase);

    public static int Compare(string a, string b, StringComparison comparison) =>
        comparison == StringComparison.Ordinal ? CompareOrdinal(a, b) : Compare(a, b, IgnoresCase(comparison));

    public static int Compare(string a, string b, bool ignoreCase) =>
        a is null || b is null ? OrderOfNulls(a, b) : ignoreCase ? OrderIgnoringCase(a, 0, a.Length, b) : Order(a, b);

    public static int Compare(string a, int indexA, string b, int indexB, int length) =>
        Compare(a, indexA, b, indexB, length, false);

    public static int Compare(string a, int indexA, string b, int indexB, int length, bool ignoreCase, CultureInfo culture) =>
        Compare(a, indexA, b, indexB, length, ignoreCase);

    public static int Compare(string a, int indexA, string b, int indexB, int length, bool ignoreCase)
    {
        int lengthA = a is null ? length : Least(length, a.Length - indexA);
        int lengthB = b is null ? length : Least(length, b.Length - indexB);
        if (!Holds(a, indexA, lengthA) || !Holds(b, indexB, lengthB))
        {
            if (lengthA < 0 || lengthB < 0) NotNegative(lengthA < 0 ? lengthA : lengthB, lengthA < 0 ? "length1" : "length2");
            NotNegative(indexA, "offset1");
            NotNegative(indexB, "offset2");
            throw Range(Holds(a, indexA, lengthA) ? "string2" : "string1",
                "Offset and length must refer to a position in the string.");
        }
        return Compare(a?.Slice(indexA, indexA + lengthA), b?.Slice(indexB, indexB + lengthB), ignoreCase);
    }

    public static int Compare(string a, int indexA, string b, int indexB, int length, StringComparison comparison)
    {
        bool ignoresCase = IgnoresCase(comparison);
        if (a is null || b is null) return OrderOfNulls(a, b);
        NotNegative(length, "length");
        CheckStarts(a, indexA, b, indexB);
        return Compare(a.AtMostFrom(indexA, length), b.AtMostFrom(indexB, length), ignoresCase);
    }

    public static int CompareOrdinal(string a, int indexA, string b, int indexB, int length)
    {
        if (a is null || b is null) return OrderOfNulls(a, b);
        NotNegative(length, "length");
        CheckStarts(a, indexA, b, indexB);
        return Order(a.AtMostFrom(indexA, length), b.AtMostFrom(indexB, length));
    }

    static void CheckStarts(string a, int indexA, string b, int indexB)
    {
        if (indexA < 0 || indexB < 0) throw IndexPastEnd(indexA < 0 ? "indexA" : "indexB");
        if (indexA > a.Length || indexB > b.Length) throw IndexPastEnd(indexA > a.Length ? "indexA" : "indexB");
    }

    static bool Holds(string value, int start, int count) => (start | count) >= 0 && count <= (value?.Length ?? 0) - start;
    static int Least(int a, int b) => a < b ? a : b;
    string AtMostFrom(int start, int count) => Slice(start, start + Least(count, Length - start));

    internal static bool IgnoresCase(StringComparison comparison) =>
        (uint)comparison <= (uint)StringComparison.OrdinalIgnoreCase
            ? ((int)comparison & 1) != 0
            : throw new ArgumentException("The string comparison type passed in is currently not supported.", "comparisonType");

    static int OrderOfNulls(string a, string b) => a is not null ? 1 : b is not null ? -1 : 0;

    /// Programs can see the size of the result, so the runtime's -1, 0 or 1 will not do.
    static int Order(string a, string b, bool goesByPairs = false)
    {
        int shared = Least(a.Length, b.Length);
        for (int i = 0; i < shared; i++)
        {
            int difference = a[i] - b[i];
            if (difference != 0) return difference;
        }
        if (!goesByPairs || a.Length == b.Length || shared > 0 && shared % 2 == 0) return a.Length - b.Length;
        // Here .NET reads two units at a time, and so compares the NUL after the shorter string too.
        int beyond = a.Length > shared ? a[shared] : -b[shared];
        return beyond != 0 ? beyond : a.Length - b.Length;
    }

    /// Compares a range of `a` with all of `b`.
    static int OrderIgnoringCase(string a, int start, int count, string b)
    {
        int shared = Least(count, b.Length);
        for (int i = 0; i < shared; i++)
        {
            int left = a.CodePointAt(start + i, start + count), right = b.CodePointAt(i, b.Length);
            int difference = left == right ? 0 : Unicode.ToUpper(left) - Unicode.ToUpper(right);
            if (difference != 0) return difference;
            if (left > char.MaxValue) i++;
        }
        return count - b.Length;
    }

    /// The unit at `index`, or the code point of the pair of surrogates that starts there and lies before `end`.
    internal int CodePointAt(int index, int end)
    {
        char unit = this[index];
        bool startsPair = char.IsHighSurrogate(unit) && index + 1 < end && char.IsLowSurrogate(this[index + 1]);
        return startsPair ? Unicode.FromPair(unit, this[index + 1]) : unit;
    }
}
