using System.Collections.Generic;
using System.Text;
using Terrace;
using static Terrace.TextErrors;

namespace System;

public sealed partial class String
{
    public static string Concat(string a, string b)
    {
        if (IsNullOrEmpty(a)) return b ?? "";
        return IsNullOrEmpty(b) ? a : new string(Native.terrace_str_concat(a.text, b.text));
    }

    // From the right, since the first part is the long one when a loop adds to a string.
    public static string Concat(string a, string b, string c) =>
        a is null || b is null || c is null
            ? Concat(a, Concat(b, c))
            : new string(Native.terrace_str_concat(a.text, Native.terrace_str_concat(b.text, c.text)));

    public static string Concat(string a, string b, string c, string d) => Concat(a, Concat(b, c, d));
    public static string Concat(params string[] values) => JoinRange("", NotNull(values, "values"), 0, values.Length);
    public static string Concat(IEnumerable<string> values) => Join("", values);
    public static string Concat<T>(IEnumerable<T> values) => Join("", values);

    public static string Concat(object a) => a?.ToString() ?? "";
    public static string Concat(object a, object b) => Concat(a?.ToString(), b?.ToString());
    public static string Concat(object a, object b, object c) => Concat(a?.ToString(), b?.ToString(), c?.ToString());
    public static string Concat(params object[] values) => Join("", NotNull(values, "args"));

    public static string Join(char separator, params string[] values) => Join(separator.ToString(), values);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);

    public static string Join(char separator, string[] values, int startIndex, int count) =>
        Join(separator.ToString(), values, startIndex, count);

    public static string Join(string separator, params string[] values) =>
        JoinRange(separator, NotNull(values, "value"), 0, values.Length);

    public static string Join(string separator, string[] values, int startIndex, int count)
    {
        NotNull(values, "value");
        NotNegative(startIndex, "startIndex");
        NotNegative(count, "count");
        AtMost(startIndex, values.Length - count, "startIndex");
        return JoinRange(separator, values, startIndex, count);
    }

    public static string Join(string separator, params object[] values)
    {
        var parts = new string[NotNull(values, "values").Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = values[i]?.ToString();
        return JoinRange(separator, parts, 0, parts.Length);
    }

    public static string Join(string separator, IEnumerable<string> values)
    {
        var parts = new Parts();
        foreach (string value in NotNull(values, "values")) parts.Add(value);
        return parts.Join(separator);
    }

    public static string Join<T>(string separator, IEnumerable<T> values)
    {
        var parts = new Parts();
        foreach (T value in NotNull(values, "values")) parts.Add(value?.ToString());
        return parts.Join(separator);
    }

    static string JoinRange(string separator, string[] values, int start, int count)
    {
        if (count <= 1) return count == 1 ? values[start] ?? "" : "";
        separator ??= "";
        var texts = new Str[count];
        long length = (long)separator.Length * (count - 1);
        for (int i = 0; i < texts.Length; i++)
        {
            string part = values[start + i] ?? "";
            texts[i] = part.text;
            length += part.Length;
        }
        if (length > MaxLength) throw new OutOfMemoryException();
        return length == 0 ? "" : new string(Native.terrace_str_join(separator.text, ref texts[0], count));
    }

    public static string Format(string format, object a) => Format(format, new[] { a });
    public static string Format(string format, object a, object b) => Format(format, new[] { a, b });
    public static string Format(string format, object a, object b, object c) => Format(format, new[] { a, b, c });

    public static string Format(string format, params object[] args) =>
        new StringBuilder(64).AppendFormat(format, args).ToString();

    public static string Format(IFormatProvider provider, string format, object a) => Format(provider, format, new[] { a });

    public static string Format(IFormatProvider provider, string format, object a, object b) =>
        Format(provider, format, new[] { a, b });

    public static string Format(IFormatProvider provider, string format, object a, object b, object c) =>
        Format(provider, format, new[] { a, b, c });

    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        new StringBuilder(64).AppendFormat(provider, format, args).ToString();

    /// A growing array, which spares a program the code of `List<string>`.
    struct Parts()
    {
        string[] items = new string[8];
        internal int count;

        internal void Add(string part)
        {
            if (count == items.Length) Resize(2 * count);
            items[count++] = part;
        }

        internal string Join(string separator) => JoinRange(separator, items, 0, count);
        internal string[] ToArray() => count == items.Length ? items : Resize(count);

        string[] Resize(int size)
        {
            var resized = new string[size];
            if (count > 0) Intrinsic.Copy(ref Intrinsic.At(resized, 0), ref Intrinsic.At(items, 0), count);
            return items = resized;
        }
    }
}
