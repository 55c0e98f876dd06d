// Char and the encodings: classes, cases, surrogates, and bytes that are not text.
using System;
using System.Globalization;
using System.Text;

static class Program
{
    static void Try(params Func<object>[] actions)
    {
        foreach (Func<object> action in actions)
            try { Console.WriteLine(action()); }
            catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace('\n', ' ')); }
    }

    static string Marks(params bool[] answers)
    {
        string marks = "";
        foreach (bool answer in answers) marks += answer ? '+' : '-';
        return marks;
    }

    static string Units(string text)
    {
        string units = "";
        foreach (char unit in text) units += (int)unit + " ";
        return units;
    }

    static void Main()
    {
        const string Samples = "\0\t\x1c 7Az_(+$^\u0085\u00A0ª\u00ADµßÿİıǅ\u0301Σ٣\u2028€中\U00010400\U0001D7D8\U0001F600\uFFFF";
        for (int i = 0; i < Samples.Length; i++)
        {
            char c = Samples[i];
            Console.WriteLine(string.Join(" ", (int)c, (int)char.GetUnicodeCategory(c), (int)char.GetUnicodeCategory(Samples, i),
                Marks(char.IsControl(c), char.IsDigit(c), char.IsLetter(c), char.IsLetterOrDigit(c), char.IsLower(c),
                char.IsUpper(c),
                    char.IsNumber(c), char.IsPunctuation(c), char.IsSeparator(c), char.IsSymbol(c), char.IsWhiteSpace(c),
                    char.IsSurrogate(c), char.IsHighSurrogate(c), char.IsLowSurrogate(c), char.IsSurrogatePair(c, '\uDC00')),
                Marks(char.IsControl(Samples, i), char.IsDigit(Samples, i), char.IsLetter(Samples, i),
                char.IsLetterOrDigit(Samples, i),
                    char.IsLower(Samples, i), char.IsUpper(Samples, i), char.IsNumber(Samples, i), char.IsPunctuation(Samples, i),
                    char.IsSeparator(Samples, i), char.IsSymbol(Samples, i), char.IsWhiteSpace(Samples, i),
                    char.IsSurrogate(Samples, i),
                    char.IsHighSurrogate(Samples, i), char.IsLowSurrogate(Samples, i), char.IsSurrogatePair(Samples, i)),
                (int)char.ToUpper(c), (int)char.ToLower(c), (int)char.GetNumericValue(c), (int)char.GetNumericValue(Samples, i)));
        }
        CultureInfo culture = CultureInfo.InvariantCulture;
        Try(() => "" + char.ToUpperInvariant('é') + char.ToLowerInvariant('É') + char.ToUpper('a', culture) + char.ToLower('A',
            culture),
            () => char.ToUpper('a', null), () => 'a'.CompareTo('d'), () => 'a'.CompareTo((object)'A'), () => 'a'.CompareTo(null),
            () => 'a'.CompareTo("a"), () => Marks('a'.Equals('a'), 'a'.Equals((object)97)), () => '\uFFFE'.GetHashCode(),
            () => char.ToString('a') + 'b'.ToString(culture), () => char.Parse("x"), () => char.Parse("xy"),
            () => char.Parse(null),
            () => char.TryParse("x", out char c) + " " + c, () => char.TryParse(null, out char c) + " " + (int)c,
            () => char.IsDigit("a", 1), () => char.IsLetter(null, 0),
            () => Units(char.ConvertFromUtf32(0x1F600) + char.ConvertFromUtf32(65)),
            () => char.ConvertFromUtf32(0xD800), () => char.ConvertFromUtf32(0x110000),
            () => char.ConvertToUtf32('\uD83D', '\uDE00'),
            () => char.ConvertToUtf32('a', '\uDE00'), () => char.ConvertToUtf32('\uD83D', 'a'),
            () => char.ConvertToUtf32("a\U0001F600", 1),
            () => char.ConvertToUtf32("a\uD83D", 1), () => char.ConvertToUtf32("a\uDE00", 1), () => char.ConvertToUtf32("a", 1));

        byte[] broken = { 65, 0xC3, 0xA9, 0xC3, 66, 0xE2, 0x82, 0xF0, 0x9F, 0x98, 67, 0xED, 0xA0, 0x80, 0xC0, 0x80, 0, 0xD8, 0xF4,
            0x90, 0xE2 };
        const string Text = "aé€\U0001F600\uD800z";
        foreach (Encoding encoding in new[]
            { Encoding.UTF8, Encoding.ASCII, Encoding.Unicode, Encoding.Default, new UTF8Encoding(true), new UTF8Encoding() })
            Try(() => encoding.WebName + " " + string.Join(",", encoding.GetPreamble()),
                () => string.Join(",", encoding.GetBytes(Text)),
                () => Units(encoding.GetString(broken)), () => Units(encoding.GetString(broken, 1, 2) + encoding.GetString(broken,
                21, 0)),
                () => string.Join(" ", encoding.GetByteCount(Text), encoding.GetByteCount(Text.ToCharArray()),
                encoding.GetBytes("").Length,
                    encoding.GetBytes(Text.ToCharArray()).Length, encoding.GetBytes(Text.ToCharArray(), 1, 3).Length,
                    encoding.GetChars(broken).Length, encoding.GetChars(broken, 0, 3).Length, encoding.GetCharCount(broken)));
        foreach (Encoding encoding in new[] { Encoding.UTF8, new ASCIIEncoding(), new UnicodeEncoding() })
            Try(() => encoding.GetBytes((string)null), () => encoding.GetByteCount((string)null), () => encoding.GetString(null),
                () => encoding.GetString(broken, -1, 1), () => encoding.GetString(broken, 1, -1),
                () => encoding.GetString(broken, 20, 2),
                () => encoding.GetBytes(new char[1], 1, 1), () => encoding.GetBytes(new char[1], -1, 1),
                () => encoding.GetChars(broken, -1, 1));
    }
}
