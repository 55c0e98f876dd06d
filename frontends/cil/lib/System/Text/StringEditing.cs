using System.Globalization;
using Terrace;
using static Terrace.TextErrors;

namespace System;

public sealed partial class String
{
    public string Trim() => Trim(null);
    public string Trim(char unit) => Trim(new[] { unit });
    public string TrimStart() => TrimStart(null);
    public string TrimStart(char unit) => TrimStart(new[] { unit });
    public string TrimStart(params char[] units) => Slice(SkipForward(units), Length);
    public string TrimEnd() => TrimEnd(null);
    public string TrimEnd(char unit) => TrimEnd(new[] { unit });
    public string TrimEnd(params char[] units) => Slice(0, SkipBackward(units));

    public string Trim(params char[] units)
    {
        int start = SkipForward(units);
        return start == Length ? "" : Slice(start, SkipBackward(units));
    }

    int SkipForward(char[] units)
    {
        int start = 0;
        while (start < Length && IsAmong(this[start], units)) start++;
        return start;
    }

    int SkipBackward(char[] units)
    {
        int end = Length;
        while (end > 0 && IsAmong(this[end - 1], units)) end--;
        return end;
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadLeft(int totalWidth, char unit) => Concat(Padding(totalWidth, unit), this);
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadRight(int totalWidth, char unit) => Concat(this, Padding(totalWidth, unit));

    string Padding(int totalWidth, char unit)
    {
        NotNegative(totalWidth, "totalWidth");
        return totalWidth > Length ? new string(unit, totalWidth - Length) : "";
    }

    public string Insert(int startIndex, string value)
    {
        NotNull(value, "value");
        AtMostUnsigned(startIndex, Length, "startIndex");
        return Concat(Slice(0, startIndex), value, Slice(startIndex, Length));
    }

    public string Remove(int startIndex)
    {
        if (startIndex < 0) throw Range("startIndex", "StartIndex cannot be less than zero.");
        return startIndex <= Length ? Slice(0, startIndex) : throw StartPastEnd();
    }

    public string Remove(int startIndex, int count)
    {
        NotNegative(startIndex, "startIndex");
        NotNegative(count, "count");
        AtMost(count, Length - startIndex, "count");
        return Concat(Slice(0, startIndex), Slice(startIndex + count, Length));
    }

    public string Replace(char oldChar, char newChar) => Replace(oldChar.ToString(), newChar.ToString());

    public string Replace(string oldValue, string newValue)
    {
        if (NotNull(oldValue, "oldValue").Length == 0) throw EmptyString("oldValue");
        return Contains(oldValue) ? new string(Native.terrace_str_replace(text, oldValue.text, (newValue ?? "").text, -1)) : this;
    }

    public string Replace(string oldValue, string newValue, StringComparison comparison) =>
        Replace(oldValue, newValue, IgnoresCase(comparison), null);

    public string Replace(string oldValue, string newValue, bool ignoreCase, CultureInfo culture)
    {
        if (!ignoreCase || IsNullOrEmpty(oldValue)) return Replace(oldValue, newValue);
        var kept = new Parts();
        int start = 0;
        for (int found; (found = IndexOf(oldValue, start, StringComparison.OrdinalIgnoreCase)) >= 0;
            start = found + oldValue.Length)
            kept.Add(Slice(start, found));
        kept.Add(Slice(start, Length));
        return kept.Join(newValue);
    }

    public string ToUpper() => WithCase(true);
    public string ToUpper(CultureInfo culture) => WithCase(true);
    public string ToUpperInvariant() => WithCase(true);
    public string ToLower() => WithCase(false);
    public string ToLower(CultureInfo culture) => WithCase(false);
    public string ToLowerInvariant() => WithCase(false);

    string WithCase(bool isUpper)
    {
        char[] changed = null;
        for (int i = 0; i < Length; i++)
        {
            int code = CodePointAt(i, Length), mapped = isUpper ? Unicode.ToUpper(code) : Unicode.ToLower(code);
            // The two cases of a letter beyond U+FFFF have the same high surrogate.
            if (code > char.MaxValue) i++;
            if (mapped != code)
                (changed ??= ToCharArray())[i] = code > char.MaxValue ? Unicode.LowSurrogate(mapped) : (char)mapped;
        }
        return changed == null ? this : new string(changed);
    }
}
