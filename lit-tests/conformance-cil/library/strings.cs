// The members of String and StringComparer, at the edges of their ranges and beyond them.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;

static class Program
{
    const string Text = "Hello, hello", None = null;
    const StringComparison Exact = StringComparison.Ordinal, Loose = StringComparison.OrdinalIgnoreCase;
    const StringSplitOptions Dense = StringSplitOptions.RemoveEmptyEntries, Trimmed = (StringSplitOptions)2;
    static readonly CultureInfo Culture = CultureInfo.InvariantCulture;

    static string Show(object value) => value is string[] parts ? parts.Length + "<" + string.Join("|", parts) + ">"
        : value is char[] units ? new string(units) : value == null ? "null" : "[" + value + "]";

    static void Print(params object[] values)
    {
        foreach (object value in values) Console.Write(Show(value) + " ");
        Console.WriteLine();
    }

    static void Try(params Func<object>[] actions)
    {
        foreach (Func<object> action in actions)
            try { Print(action()); }
            catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace('\n', ' ')); }
    }

    static IEnumerable<string> Words() { for (int i = 0; i < 20; i++) yield return i == 2 ? null : "w" + i; }

    static void Main()
    {
        Making();
        Comparing();
        Searching();
        Editing();
        Splitting();
        Comparers();
    }

    static void Making()
    {
        char[] abc = { 'a', 'b', 'ç', '€' };
        Print(new string(abc), new string(abc, 1, 2), new string((char[])null), new string('€', 3), new string('x', 0),
            string.Empty);
        Print(Text.Length, Text[1], Text.Clone(), Text.ToString(Culture), string.Copy(Text),
            (object)string.Copy(Text) == Text.Clone());
        Print(string.IsNullOrEmpty(None), string.IsNullOrEmpty(" "), string.IsNullOrWhiteSpace(" \u3000\t"),
            string.IsNullOrWhiteSpace("\x1c"));
        Print(Text.Substring(7), Text.Substring(12), Text.Substring(1, 3), Text.ToCharArray(), Text.ToCharArray(2, 3));
        Print((object)Text.Substring(0) == (object)Text, (object)Text.Substring(3, 0) == (object)string.Empty);
        Text.CopyTo(7, abc, 1, 2);
        Print(abc, string.Concat(None, None), string.Concat("a", None, "€"), string.Concat("a", "b", "c", "d"));
        Print(string.Concat("a", None, "c", "d", "e"), string.Concat((object)null), string.Concat(1, 'c'),
            string.Concat(1, null, true));
        Print(string.Concat(1, 2, null, 4, 5), string.Concat(Words()), string.Concat<char>(Text), string.Join("+", Words()));
        Print(string.Join(", ", "a", null, "b"), string.Join(None, "a", "b"), string.Join("-", new object[] { null, 1, 'x' }));
        Print(string.Join("-", new[] { 1, 2 }), string.Join("-", new string[0]), string.Join("-", new[] { "a", "b", "c" }, 1, 2));
        Try(() => Text[12], () => Text[-1], () => new string('x', -1), () => new string('x', int.MaxValue),
            () => new string((char[])null, 0, 0), () => new string(abc, -1, 1), () => new string(abc, 1, -1),
            () => new string(abc, 3, 2),
            () => Text.Substring(-1), () => Text.Substring(13), () => Text.Substring(1, -1),
            () => Text.Substring(1, int.MaxValue),
            () => Text.ToCharArray(-1, 1), () => Text.ToCharArray(13, 0), () => Text.ToCharArray(1, -1),
            () => Text.ToCharArray(11, 2),
            () => Copy(0, null, 0, 0), () => Copy(-1, abc, 0, 1), () => Copy(0, abc, -1, 1), () => Copy(0, abc, 0, -1),
            () => Copy(11, abc, 0, 2), () => Copy(0, abc, 3, 2), () => Copy(12, abc, 4, 0), () => string.Copy(None),
            () => string.Concat((string[])null), () => string.Concat((object[])null), () => string.Concat((IEnumerable<int>)null),
            () => string.Join("", (string[])null), () => string.Join("", (object[])null),
            () => string.Join("", new string[1], 1, 1),
            () => string.Join("", new string[1], -1, 1), () => string.Join("", new string[1], 0, -1));

        foreach (char unit in (IEnumerable<char>)"a€") Console.Write(unit);
        foreach (object unit in (IEnumerable)"bc") Console.Write(unit);
        CharEnumerator steps = "x".GetEnumerator();
        Try(() => steps.Current, () => steps.MoveNext(), () => ((CharEnumerator)steps.Clone()).Current, () => steps.MoveNext(),
            () => steps.Current, () => { steps.Reset(); return steps.MoveNext(); },
            () => { steps.Dispose(); return steps.MoveNext(); });
    }

    static object Copy(int from, char[] target, int to, int count)
    {
        Text.CopyTo(from, target, to, count);
        return target;
    }

    static void Comparing()
    {
        string[] samples = { None, "", "a", "B", "abc", "ABD", "_", "é", "É", "\U00010428", "\U00010400", "\uFF21" };
        foreach (string a in samples)
        {
            foreach (string b in samples)
                Console.Write(string.CompareOrdinal(a, b) + "/" + string.Compare(a, b) + "/" + string.Compare(a, b, true) + "/"
                    + string.Compare(a, b, Loose) + (string.Equals(a, b, Loose) ? "~" : "") + (a == b ? "= " : " "));
            Console.WriteLine();
        }
        Print("a".CompareTo("d"), "a".CompareTo((object)null), "a".CompareTo((object)"c"),
            string.Compare("a", "C", true, Culture));
        Print("a".Equals("a"), "a".Equals((object)'a'), "a".Equals("A", Loose), string.Equals(None, None),
            Text != Text.Substring(1));
        Print(Text.GetHashCode() == string.Copy(Text).GetHashCode(), "€a".Substring(1).GetHashCode() == "a".GetHashCode());
        Print(string.Compare(Text, 0, Text, 7, 5), string.Compare(Text, 0, Text, 7, 5, true),
            string.Compare(Text, 0, Text, 7, 9, Loose),
            string.Compare(Text, 0, Text, 7, 5, true, Culture), string.CompareOrdinal(Text, 1, Text, 8, 99));
        Try(() => "a".CompareTo(1), () => "a".Equals("a", (StringComparison)6), () => string.Compare(Text, -1, Text, 0, 1),
            () => string.Compare(Text, 0, Text, 13, 1), () => string.Compare(Text, 0, Text, 0, -1),
            () => string.Compare(None, 0, Text, 0, 1),
            () => string.Compare(Text, 0, Text, -1, 1, Exact), () => string.Compare(Text, 13, Text, 0, 1, Exact),
            () => string.Compare(Text, 0, Text, 0, -1, Exact), () => string.CompareOrdinal(Text, 0, Text, -1, 1),
            () => string.CompareOrdinal(Text, 13, Text, 0, 1), () => string.CompareOrdinal(Text, 0, Text, 0, -1));
    }

    static void Searching()
    {
        char[] vowels = { 'o', 'e' };
        Print(Text.Contains("lo,"), Text.Contains(""), Text.StartsWith("He"), Text.StartsWith("he", Loose),
            Text.StartsWith("h", false, null));
        Print(Text.EndsWith("lo"), Text.EndsWith(" " + Text), Text.EndsWith("LO", Loose), Text.EndsWith("LO", true, Culture));
        Print(Text.IndexOf('l'), Text.IndexOf('l', 4), Text.IndexOf('l', 4, 5), Text.IndexOf('€'),
            (new string('a', 99) + "€").IndexOf('€'));
        Print(Text.IndexOf("llo"), Text.IndexOf("llo", 3), Text.IndexOf("llo", 3, 8), Text.IndexOf("", 12),
            Text.IndexOf("hE", Loose),
            Text.IndexOf("HE", 1, Loose), Text.IndexOf("HE", 1, 7, Loose));
        Print(Text.IndexOfAny(vowels), Text.IndexOfAny(vowels, 2), Text.IndexOfAny(vowels, 2, 2), Text.IndexOfAny(new char[0]));
        Print(Text.LastIndexOf('l'), Text.LastIndexOf('l', 8), Text.LastIndexOf('l', 8, 5), "".LastIndexOf('l', 5));
        Print(Text.LastIndexOfAny(vowels), Text.LastIndexOfAny(vowels, 7), Text.LastIndexOfAny(vowels, 7, 3));
        Print(Text.LastIndexOf("ll"), Text.LastIndexOf("ll", 9), Text.LastIndexOf("ll", 9, 7), Text.LastIndexOf(""),
            "".LastIndexOf(""),
            Text.LastIndexOf("o", 12), Text.LastIndexOf("HE", Loose), Text.LastIndexOf("HE", 7, Loose),
            Text.LastIndexOf("HE", 7, 3, Loose));
        Try(() => Text.Contains(None), () => Text.StartsWith(None), () => Text.EndsWith(None, Exact), () => Text.IndexOf('l', 13),
            () => Text.IndexOf('l', 1, 12), () => Text.IndexOf("l", -1), () => Text.IndexOf("l", 1, 12),
            () => Text.IndexOf("l", 13, Loose),
            () => Text.IndexOfAny(null), () => Text.IndexOfAny(vowels, 13), () => Text.LastIndexOf('l', 12),
            () => Text.LastIndexOf('l', 3, 5),
            () => Text.LastIndexOf("l", 13), () => Text.LastIndexOf("l", 3, 5), () => Text.LastIndexOfAny(vowels, -1),
            () => Text.LastIndexOfAny(vowels, 3, -1), () => Text.LastIndexOf(None));
    }

    static void Editing()
    {
        Print(" \ta b\u00A0".Trim(), "  ".Trim(), " a ".TrimStart(), " a ".TrimEnd(), "xyaxy".Trim('x', 'y'),
            "xax".TrimStart('x'),
            "xax".TrimEnd('x'), " a ".Trim(null));
        Print("a".PadLeft(3), "a".PadLeft(3, '€'), "abc".PadRight(2), "a".PadRight(3, '.'), Text.Insert(5, "!"),
            Text.Insert(12, "?"));
        Print(Text.Remove(5), Text.Remove(12), Text.Remove(1, 7), Text.Replace('l', '€'), Text.Replace("ll", None),
            "aaa".Replace("aa", "b"));
        Print("Straße ǆ ı ſ µ ÿ \U00010428".ToUpper(), "İ ΟΔΟΣ ẞ \U00010400".ToLower(), Text.ToUpperInvariant(),
            Text.ToLowerInvariant(),
            Text.ToUpper(Culture), Text.ToLower(Culture));
        Try(() => Text.PadLeft(-1), () => Text.Insert(13, ""), () => Text.Insert(-1, ""), () => Text.Insert(0, None),
            () => Text.Remove(-1),
            () => Text.Remove(13), () => Text.Remove(-1, 0), () => Text.Remove(0, -1), () => Text.Remove(5, 8),
            () => Text.Replace("", "a"),
            () => Text.Replace(None, "a"));
    }

    static void Splitting()
    {
        const string List = ",a, b,, ,c;;d,";
        char[] marks = { ',', ';' };
        Print(List.Split(','), List.Split(marks), " a\tb ".Split(), "".Split(','), "".Split(marks, Dense), List.Split(marks, 3));
        for (int count = 0; count < 6; count++)
            Print(List.Split(marks, count, Dense), List.Split(marks, count, Trimmed), List.Split(marks, count, Dense | Trimmed));
        Print(List.Split(new[] { ", ", ",", None, "" }, 0), List.Split(new[] { ";;" }, Dense), List.Split((string[])null, 0),
            List.Split(new[] { "" }, 0), List.Split(new[] { ",", ";" }, 2, Dense));
        Try(() => List.Split(marks, -1), () => List.Split(marks, (StringSplitOptions)4));
    }

    static void Comparers()
    {
        foreach (StringComparer comparer in new[]
        {
            StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase, StringComparer.InvariantCulture,
            StringComparer.CurrentCulture,
            StringComparer.InvariantCultureIgnoreCase, StringComparer.CurrentCultureIgnoreCase,
            StringComparer.Create(Culture, true),
        })
        {
            Print(comparer, comparer.Compare("a", "C"), comparer.Compare(None, "a"), comparer.Equals("é", "É"),
                comparer.Equals(1, 1),
                comparer.GetHashCode("é") == comparer.GetHashCode((object)"É"), comparer.Compare('a', 'c'),
                comparer.Compare((object)"a", "b"));
            Try(() => comparer.GetHashCode(None));
        }
        Try(() => StringComparer.Ordinal.Compare(new object(), "a"), () => StringComparer.Create(null, true));
    }
}
