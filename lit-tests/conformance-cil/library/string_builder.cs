// StringBuilder, composite formats and FormattableString, with bad ranges and bad formats.
using System;
using System.Globalization;
using System.Text;

class Spy : IFormattable, IFormatProvider, ICustomFormatter
{
    public string ToString(string format, IFormatProvider provider) => "<" + (format ?? "none") + (provider is Spy ? "!>" : ">");
    public object GetFormat(Type type) => type == typeof(ICustomFormatter) ? this : null;
    public string Format(string format, object value, IFormatProvider provider) => value is string text ? format + "*" + text : null;
}

static class Program
{
    const string None = null;

    static void Try(params Func<StringBuilder, object>[] actions)
    {
        foreach (Func<StringBuilder, object> action in actions)
            try { Console.WriteLine("[" + action(new StringBuilder("abcabc"))?.ToString().Replace('\0', '0') + "]"); }
            catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace('\n', ' ')); }
    }

    static object Copy(StringBuilder builder, int from, char[] target, int to, int count)
    {
        builder.CopyTo(from, target, to, count);
        return new string(target);
    }

    static void Main()
    {
        char[] xyz = { 'x', 'y', '€' };
        Try(b => new StringBuilder().Capacity, b => new StringBuilder(3).Append("abcd").Capacity,
            b => new StringBuilder(None, 0).Capacity,
            b => new StringBuilder("abcdef", 1, 3, 2), b => new StringBuilder(-1), b => new StringBuilder("a", -1, 1, 0),
            b => new StringBuilder("a", 0, -1, 0), b => new StringBuilder("a", 1, 1, 0), b => b.MaxCapacity,
            b => b.EnsureCapacity(40),
            b => b.EnsureCapacity(-1), b => b.Capacity = 5, b => b.Capacity = -1, b => { b.Capacity = 6; return b.Append('d'); });
        Try(b => { b.Length = 2; b.Length = 4; return b; }, b => b.Length = -1, b => b.Clear().Length,
            b => { b[1] = b[2]; return b; },
            b => b[6], b => b[6] = 'a', b => b.ToString(1, 2), b => b.ToString(-1, 0), b => b.ToString(7, 0),
            b => b.ToString(0, -1),
            b => b.ToString(5, 2), b => b.Equals(new StringBuilder("abcabc", 99)), b => b.Equals((StringBuilder)null));
        Try(b => Copy(b, 1, new char[3], 1, 2), b => Copy(b, 0, null, 0, 0), b => Copy(b, -1, xyz, 0, 1),
            b => Copy(b, 0, xyz, -1, 1),
            b => Copy(b, 0, xyz, 0, -1), b => Copy(b, 5, xyz, 0, 2), b => Copy(b, 0, xyz, 2, 2));
        Try(b => b.Append(true).Append((sbyte)-1).Append((byte)2).Append((short)-3).Append((ushort)4).Append(-5).Append(6u).Append(-7L),
            b => b.Append(8UL).Append(0.5f).Append(2.25).Append((object)'o').Append((object)null).Append(None).Append('€', 20),
            b => b.Append(xyz).Append((char[])null).Append(xyz, 1, 2).Append("hello", 1, 3).Append(None, 0, 0).Append("a", 5, 0),
            b => b.AppendLine().AppendLine("x"), b => b.Append('a', -1), b => b.Append('a', int.MaxValue),
            b => b.Append(xyz, -1, 1),
            b => b.Append(xyz, 0, -1), b => b.Append(xyz, 2, 2), b => b.Append((char[])null, 0, 1), b => b.Append("a", 1, 1),
            b => b.Append("a", -1, 1), b => b.Append("a", 0, -1), b => b.Append(None, 1, 0));
        Try(b => b.Insert(0, true).Insert(1, (sbyte)-1).Insert(2, (byte)2).Insert(3, (short)3).Insert(4, (ushort)4).Insert(5, 5),
            b => b.Insert(6, 6u).Insert(0, 7L).Insert(0, 8UL).Insert(0, 0.5f).Insert(0, 2.25).Insert(1, '€').Insert(9,
            (object)"o"),
            b => b.Insert(1, xyz).Insert(0, xyz, 1, 1).Insert(2, "-+", 9).Insert(0, None).Insert(99, (object)null),
            b => b.Insert(7, "a"),
            b => b.Insert(0, "a", -1), b => b.Insert(-1, xyz), b => b.Insert(0, xyz, 2, 2), b => b.Insert(0, xyz, -1, 2),
            b => b.Insert(0, xyz, 0, -1), b => b.Insert(0, null, 0, 1), b => b.Insert(0, "ab", int.MaxValue));
        Try(b => b.Remove(1, 2).Remove(4, 0), b => b.Remove(-1, 1), b => b.Remove(0, -1), b => b.Remove(5, 2),
            b => b.Replace('a', '€'),
            b => b.Replace('a', 'x', 1, 5), b => b.Replace('a', 'x', 7, 0), b => b.Replace('a', 'x', 1, 6),
            b => b.Replace("bc", "12345678"),
            b => b.Replace("bc", None, 0, 5), b => b.Replace("", "a"), b => b.Replace(None, "a"), b => b.Replace("a", "b", 1, 6));

        var spy = new Spy();
        Try(b => b.AppendFormat("{0}", 1).AppendFormat("{1}{0}", 1, 2).AppendFormat("{2}", 1, 2, 3).AppendFormat("{3}", 1, 2, 3,
            4),
            b => b.AppendFormat(spy, "{0:f}", "s").AppendFormat(spy, "{1:g}", 1, spy).AppendFormat(spy, "{2}", 1, 2, "t"),
            b => b.AppendFormat(spy, "{3,6}", 1, 2, 3, "u"), b => string.Format(spy, "{0}", spy) + string.Format(spy, "{1}", 1,
            "a"),
            b => string.Format(CultureInfo.InvariantCulture, "{2}", 1, 2, 3) + string.Format((IFormatProvider)null, "{3}", 1, 2,
            3, 4),
            b => $"{1}" + $"{1}{2}" + $"{1}{2}{3}" + $"{1}{2}{3}{'c',3:x}", b => string.Format(None, 1),
            b => string.Format("", null));
        foreach (string format in new[]
        {
            "", "{{{0}}}", "{0,8}|{0,-8}|{0,2}", "{0 , -9 :a b}", "{0:}", "{1,3}|", "{00}", "{0:x}}}", "{0:x}}", "{", "}", "a}b",
            "{0", "{0 ",
            "{}", "{ 0}", "{a}", "{0a}", "{0,}", "{0,-}", "{0,", "{0,1", "{0,1x}", "{0:", "{0:a{b}", "{2}", "{-1}", "{12345678}",
            "{0,+1}",
        })
            Try(b => string.Format(format, spy, null));

        FormattableString text = $"{spy:f} and {"s",3}";
        Try(b => text, b => text.Format, b => text.ArgumentCount, b => text.GetArgument(1), b => text.GetArguments().Length,
            b => text.ToString(spy), b => FormattableString.Invariant(text), b => ((IFormattable)text).ToString("x", null),
            b => text.GetArgument(2), b => FormattableString.Invariant(null));
    }
}
