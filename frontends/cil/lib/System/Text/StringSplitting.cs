using Terrace;
using static Terrace.TextErrors;

namespace System;

[Flags]
public enum StringSplitOptions
{
    None = 0, RemoveEmptyEntries = 1, TrimEntries = 2,
}

public sealed partial class String
{
    public string[] Split(params char[] separators) => Split(separators, int.MaxValue, StringSplitOptions.None);
    public string[] Split(char[] separators, int count) => Split(separators, count, StringSplitOptions.None);
    public string[] Split(char[] separators, StringSplitOptions options) => Split(separators, int.MaxValue, options);
    public string[] Split(char[] separators, int count, StringSplitOptions options) => SplitAt(separators, null, count, options);
    public string[] Split(char separator, StringSplitOptions options = default) => Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = default) =>
        SplitAt(new[] { separator }, null, count, options);

    public string[] Split(string separator, StringSplitOptions options = default) => Split(separator, int.MaxValue, options);

    public string[] Split(string separator, int count, StringSplitOptions options = default) =>
        SplitAt(null, new[] { separator }, count, options);

    public string[] Split(string[] separators, StringSplitOptions options) => Split(separators, int.MaxValue, options);

    public string[] Split(string[] separators, int count, StringSplitOptions options) =>
        SplitAt(null, separators?.Length > 0 ? separators : null, count, options);

    /// Splits at the `words`, or if they are null at the `units`.
    string[] SplitAt(char[] units, string[] words, int count, StringSplitOptions options)
    {
        NotNegative(count, "count");
        if ((uint)options > 3) throw new ArgumentException("Value of flags is invalid.", "options");
        if (count == 0) return new string[0];
        bool keepsEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
        bool trims = (options & StringSplitOptions.TrimEntries) != 0;
        var parts = new Parts();
        int start = 0;
        while (count > 1)
        {
            int width = 1, end = words == null ? FindAny(units, start, Length) : FindWord(words, start, out width);
            if (end < 0) break;
            string part = trims ? Slice(start, end).Trim() : Slice(start, end);
            if (keepsEmpty || part.Length > 0)
            {
                if (parts.count == count - 1) break;
                parts.Add(part);
            }
            start = end + width;
        }
        string rest = trims ? Slice(start, Length).Trim() : Slice(start, Length);
        if (keepsEmpty || rest.Length > 0) parts.Add(rest);
        return parts.ToArray();
    }

    int FindWord(string[] words, int start, out int width)
    {
        if (words.Length == 1 && !IsNullOrEmpty(words[0]))
        {
            width = words[0].Length;
            return (int)Native.terrace_str_find(text, words[0].text, start, Length);
        }
        for (int i = start; i < Length; i++)
            foreach (string word in words)
                if (!IsNullOrEmpty(word) && word[0] == this[i] && HasAt(i, word))
                {
                    width = word.Length;
                    return i;
                }
        width = 0;
        return -1;
    }
}
