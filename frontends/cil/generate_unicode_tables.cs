// Prints lib/System/Text/UnicodeTables.cs from the answers of the .NET that runs it, under invariant globalization.
using System;
using System.Globalization;
using System.Text;

static class Program
{
    const int CodePoints = 0x110000, LineLength = 116;

    static void Main()
    {
        Console.WriteLine("// Written by generate_unicode_tables.cs. Do not edit.\n\nnamespace Terrace;\n");
        Console.WriteLine("internal static partial class Unicode\n{");
        var ascii = new StringBuilder();
        for (int code = 0; code < 0x80; code++) ascii.Append((char)('A' + Category(code)));
        Print("AsciiCategories", ascii.ToString());
        Console.WriteLine();
        Print("Categories", Pack(Category));
        Console.WriteLine();
        Print("UpperOffsets", Pack(code => Offset(code, Text(code).ToUpperInvariant())));
        Console.WriteLine();
        Print("LowerOffsets", Pack(code => Offset(code, Text(code).ToLowerInvariant())));
        Console.WriteLine("}");
    }

    static string Text(int code) => code <= char.MaxValue ? ((char)code).ToString() : char.ConvertFromUtf32(code);
    static int Category(int code) => (int)CharUnicodeInfo.GetUnicodeCategory(Text(code), 0);
    static int Offset(int code, string mapped) => (mapped.Length == 1 ? mapped[0] : char.ConvertToUtf32(mapped, 0)) - code;

    // Each run is its length, the value of its even code points, and that of its odd ones.
    static string Pack(Func<int, int> value)
    {
        var packed = new StringBuilder();
        for (int start = 0, end; start < CodePoints; start = end)
        {
            for (end = start + 2; end < CodePoints && value(end) == value(end - 2);) end++;
            int first = value(start), second = start + 1 < CodePoints ? value(start + 1) : first;
            packed.Append(Number(end - start));
            packed.Append(start % 2 == 0 ? Number(first) + Number(second) : Number(second) + Number(first));
        }
        return packed.ToString();
    }

    // `~` is a minus sign. The last digit is one of the 57 from `#` on, and the others are letters in base 26.
    static string Number(int value)
    {
        if (value < 0) return "~" + Number(-value);
        string digits = ((char)('#' + value % 57)).ToString();
        for (value /= 57; value > 0; value /= 26) digits = (char)('a' + value % 26) + digits;
        return digits;
    }

    static void Print(string name, string text)
    {
        Console.WriteLine($"    const string {name} =");
        for (int start = 0; start < text.Length; start += LineLength)
        {
            string line = text.Substring(start, Math.Min(LineLength, text.Length - start)).Replace("\\", "\\\\");
            Console.WriteLine($"        \"{line}\"" + (start + LineLength < text.Length ? " +" : ";"));
        }
    }
}
