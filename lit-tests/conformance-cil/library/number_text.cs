// Numbers to text in standard and custom formats, and back in each style.
using System;
using System.Globalization;

static class Program
{
    static string Try(Func<object> action)
    {
        try { return action()?.ToString() ?? "null"; }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static void Main()
    {
        var doubles = new[] { 0, -0.0, 0.125, 2.5, -0.004, 1234567.891, 9.995, 1e-5, 1e-4, 1e15, 1e17, 123456789012345680,
            5e-324 };
        var formats = new[]
        {
            null, "", "C", "c0", "D", "d12", "E", "e0", "E20", "F", "F0", "f25", "G", "g", "G1", "g5", "G17", "N", "n0", "P",
            "P1",
            "R", "r3", "X", "x10", "B", "b12", "Z", "F1000000000", "F2x",
            "0", "#", "000.00", "#.##", ".0#", "#,##0.0", "0,,.0", "0,000,", "0%", "0.0\u2030", "0.00E+00", "#e-0", "00.0E0e+0",
            "(###) ###-####", "'#'0\\#\"x\"", "0.0;(0.0)", "0.00;;nil", "+0;-0;0", ";", "text", "0.0.0", "0 'open", "0\\",
        };
        foreach (string format in formats)
        {
            Console.WriteLine("[" + format + "]");
            Console.WriteLine(Try(() => Each(format, doubles)));
            Console.WriteLine(Try(() => Each(format, 0.1f, -16777216f, 1e9f, 3394.28125f, float.Epsilon)));
            Console.WriteLine(Try(() => Each<IFormattable>(format, 0, -1, (sbyte)-128, (ushort)995, long.MinValue,
                ulong.MaxValue)));
        }
        Show(Each("N2", double.NaN, 1 / 0.0, -1 / 0.0), double.MaxValue.ToString("N0"), 0.1.ToString("F1100").Length);

        var texts = new[]
        {
            "0", "-0", "-0.0", " +12\t", "- 1", "1,234", ",1", "1.", ".5", ".", "1.50e1", "1e", "1e400", "-1e-400",
            "1e99999999999",
            "(7)", "(7", "7-", "-7-", "\u00a47", "-\u00a4 7", "ff", "FFFFFFFF", "100000000", "101", "2147483648",
            "-2147483648", "000000000000000000000001", "99999999999999999999x", "nan", " -INFINITY ", "", null,
            "1.000000059604644775390625", "1.0000000596046447753906250001", "3.4028235677973366e38",
        };
        foreach (string text in texts)
        {
            Show("[" + text + "]", Try(() => int.Parse(text)), Try(() => double.Parse(text)), Try(() => float.Parse(text)));
            foreach (var style in new[] { NumberStyles.None, NumberStyles.Any, NumberStyles.HexNumber, (NumberStyles)1024 })
            {
                Console.Write(int.TryParse(text, style, null, out int signed) ? signed + " " : "no ");
                Console.Write(uint.TryParse(text, style, null, out uint unsigned) ? unsigned + " " : "no ");
            }
            Show(double.TryParse(text, NumberStyles.Any, null, out double wide), wide);
        }
        Show(Try(() => int.Parse("1", (NumberStyles)4096)), Try(() => int.Parse("1", NumberStyles.HexNumber | NumberStyles.Any)));
        Show(int.Parse("7\0\0"), int.TryParse("7\0 ", out _), Try(() => double.Parse("1", NumberStyles.HexNumber)));

        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Show(CultureInfo.CurrentCulture.Name, CultureInfo.InvariantCulture, CultureInfo.CurrentCulture.GetFormat(typeof(int)));
    }

    static string Each<T>(string format, params T[] values) where T : IFormattable
    {
        string line = "";
        foreach (T value in values) line += " " + value.ToString(format, CultureInfo.InvariantCulture);
        return line;
    }
}
