using System.Globalization;
using Terrace;
using static Terrace.TextErrors;

namespace System;

public sealed partial class String
{
    /// Up to this many units, a loop is faster than making a needle for the runtime.
    const int ShortSearch = 24;

    public bool Contains(char value) => Find(value, 0, Length) >= 0;
    public bool Contains(char value, StringComparison comparison) => IndexOf(value, comparison) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison comparison) => IndexOf(value, comparison) >= 0;

    public bool StartsWith(char value) => Length > 0 && this[0] == value;
    public bool StartsWith(string value) => HasAt(0, NotNull(value, "value"));
    public bool StartsWith(string value, bool ignoreCase, CultureInfo culture) => HasAt(0, NotNull(value, "value"), ignoreCase);

    public bool StartsWith(string value, StringComparison comparison) =>
        HasAt(0, NotNull(value, "value"), IgnoresCase(comparison));

    public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;
    public bool EndsWith(string value) => HasAt(Length - NotNull(value, "value").Length, value);

    public bool EndsWith(string value, bool ignoreCase, CultureInfo culture) =>
        HasAt(Length - NotNull(value, "value").Length, value, ignoreCase);

    public bool EndsWith(string value, StringComparison comparison) =>
        HasAt(Length - NotNull(value, "value").Length, value, IgnoresCase(comparison));

    public int IndexOf(char value) => Find(value, 0, Length);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);
    public int IndexOf(char value, int startIndex, int count) => Find(value, startIndex, EndOfRange(startIndex, count));
    public int IndexOf(char value, StringComparison comparison) => IndexOf(value.ToString(), comparison);

    public int IndexOf(string value) => (int)Native.terrace_str_find(text, NotNull(value, "value").text, 0, Length);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, Length - startIndex);
    public int IndexOf(string value, StringComparison comparison) => IndexOf(value, 0, Length, comparison);

    public int IndexOf(string value, int startIndex, StringComparison comparison) =>
        IndexOf(value, startIndex, Length - startIndex, comparison);

    public int IndexOf(string value, int startIndex, int count) =>
        (int)Native.terrace_str_find(text, NotNull(value, "value").text, startIndex, EndOfRange(startIndex, count));

    public int IndexOf(string value, int startIndex, int count, StringComparison comparison)
    {
        NotNull(value, "value");
        if (!IgnoresCase(comparison)) return IndexOf(value, startIndex, count);
        for (int i = startIndex, last = EndOfRange(startIndex, count) - value.Length; i <= last; i++)
            if (HasAt(i, value, true)) return i;
        return -1;
    }

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0, Length);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, Length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count)
    {
        NotNull(anyOf, "anyOf");
        int end = EndOfRange(startIndex, count);
        return anyOf.Length == 0 ? -1 : FindAny(anyOf, startIndex, end);
    }

    public int LastIndexOf(char value) => LastIndexOf(value, Length - 1, Length);
    public int LastIndexOf(char value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);

    public int LastIndexOf(char value, int startIndex, int count)
    {
        if (Length == 0) return -1;
        for (int i = startIndex, first = StartOfBackwardRange(startIndex, count); i >= first; i--)
            if (this[i] == value) return i;
        return -1;
    }

    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, Length - 1, Length);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count)
    {
        NotNull(anyOf, "anyOf");
        if (Length == 0) return -1;
        for (int i = startIndex, first = StartOfBackwardRange(startIndex, count); i >= first; i--)
            if (anyOf.Length > 0 && IsAmong(this[i], anyOf)) return i;
        return -1;
    }

    public int LastIndexOf(string value) => LastIndexOf(value, Length - 1, Length);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, startIndex + 1);
    public int LastIndexOf(string value, StringComparison comparison) => LastIndexOf(value, Length - 1, Length, comparison);

    public int LastIndexOf(string value, int startIndex, StringComparison comparison) =>
        LastIndexOf(value, startIndex, startIndex + 1, comparison);

    public int LastIndexOf(string value, int startIndex, int count)
    {
        NotNull(value, "value");
        int end = EndOfLenientBackwardRange(startIndex, ref count);
        return (int)Native.terrace_str_rfind(text, value.text, end - count, end);
    }

    public int LastIndexOf(string value, int startIndex, int count, StringComparison comparison)
    {
        NotNull(value, "value");
        if (!IgnoresCase(comparison)) return LastIndexOf(value, startIndex, count);
        int end = EndOfLenientBackwardRange(startIndex, ref count);
        for (int i = end - value.Length; i >= end - count; i--)
            if (HasAt(i, value, true)) return i;
        return -1;
    }

    int EndOfRange(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)Length) throw IndexPastEnd("startIndex");
        return (uint)count <= (uint)(Length - startIndex) ? startIndex + count : throw Count();
    }

    int StartOfBackwardRange(int startIndex, int count)
    {
        if ((uint)startIndex >= (uint)Length) throw IndexAtEnd("startIndex");
        return (uint)count <= (uint)startIndex + 1 ? startIndex + 1 - count : throw Count();
    }

    /// A backward search for a string may start just past the end, and takes any count in the empty string.
    int EndOfLenientBackwardRange(int startIndex, ref int count)
    {
        if (Length == 0 && startIndex is -1 or 0) return count = 0;
        if (startIndex == Length)
        {
            startIndex--;
            if (count > 0) count--;
        }
        return StartOfBackwardRange(startIndex, count) + count;
    }

    bool HasAt(int start, string value) => start >= 0 && Native.terrace_str_starts_with(text, value.text, start, Length) != 0;

    bool HasAt(int start, string value, bool ignoreCase) =>
        ignoreCase
            ? Holds(this, start, value.Length) && OrderIgnoringCase(this, start, value.Length, value) == 0
            : HasAt(start, value);

    int Find(char value, int start, int end)
    {
        int stop = start + Least(end - start, ShortSearch);
        for (int i = start; i < stop; i++)
            if (this[i] == value) return i;
        return stop == end ? -1 : (int)Native.terrace_str_find(text, Native.terrace_str_from_char(value), stop, end);
    }

    int FindAny(char[] units, int start, int end)
    {
        if (units?.Length == 1) return Find(units[0], start, end);
        for (int i = start; i < end; i++)
            if (IsAmong(this[i], units)) return i;
        return -1;
    }

    /// No units at all stand for white space.
    static bool IsAmong(char value, char[] units)
    {
        if (units == null || units.Length == 0) return char.IsWhiteSpace(value);
        foreach (char unit in units)
            if (unit == value) return true;
        return false;
    }
}
