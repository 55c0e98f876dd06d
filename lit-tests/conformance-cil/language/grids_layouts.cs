// Arrays of several dimensions, packed and padded structs, switches, events and the edges of conversions.
using System;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential, Pack = 1)] struct Tight { public byte Tag; public int Number; public short Rest; }
struct Loose { public byte Tag; public int Number; }
struct Nothing { }

[StructLayout(LayoutKind.Explicit)]
struct Overlay
{
    [FieldOffset(0)] public ulong Bits;
    [FieldOffset(0)] public Tight Tight;
    [FieldOffset(0)] public Loose Loose;
}

[StructLayout(LayoutKind.Explicit)]
struct Variant
{
    [FieldOffset(0)] public string Text;
    [FieldOffset(8)] public long Whole;
    [FieldOffset(8)] public double Real;
}

struct Buffer { public int[] Items; public ref int At(int index) => ref Items[index]; }

class Button
{
    public event Action<int> Pressed;
    public void Press(int times) { lock (this) Pressed?.Invoke(times); }
    public Button Copy() => (Button)MemberwiseClone();
}

static class Program
{
    static readonly int[] Squares = { 0, 1, 4, 9, 16 };
    static void Show(string what, object value) => Console.WriteLine(what + " = " + value);
    static ref int Second(int[] items) { var buffer = new Buffer { Items = items }; return ref buffer.At(1); }

    static string Dense(int n) => n switch { 0 => "a", 1 => "b", 2 or 3 => "c", 4 => "d", 6 => "e", 7 => "f", 8 => "g", 100 => "h", _ => "-" };
    static int Named(string word) => word switch { "one" => 1, "two" => 2, "three" => 3, "four" => 4, "five" => 5, "six" => 6, "seven" => 7, null => -1, _ => 0 };

    static void Try(string what, Func<object> compute)
    {
        try { Show(what, compute()); }
        catch (Exception e) { Show(what, e.GetType().Name); }
    }

    static void Main()
    {
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        grid[1, 0] += 10;
        Show("grid", grid[1, 0] + " " + grid[0, 2] + " " + grid.Length + " " + grid.GetLength(1));
        Try("past a row", () => grid[0, 3]);
        var cube = new Loose[2, 3, 4];
        cube[1, 2, 3].Number = 7;
        int sum = 0;
        foreach (Loose each in cube) sum += each.Number + 1;
        Show("cube", sum);
        Try("negative size", () => new string[1, -sum]);

        var overlay = new Overlay { Bits = 0x0807060504030201 };
        Show("packed", overlay.Tight.Tag + " " + overlay.Tight.Number + " " + overlay.Tight.Rest + " " + overlay.Loose.Number);
        overlay.Tight.Number = -1;
        Show("written", overlay.Bits);
        var tights = new Tight[3];
        for (int i = 0; i < 3; i++) tights[i] = new Tight { Tag = 1, Number = i << 20, Rest = -2 };
        Show("in an array", tights[1].Number + " " + tights[2].Rest + " " + new Nothing().Equals(default(Nothing)));
        var variants = new[] { new Variant { Text = "kept" + sum, Real = 1 } };
        Show("beside a reference", variants[0].Text + " " + variants[0].Whole);
        Second(Squares) = 50;
        Show("ref", Squares[1] + Squares[4]);

        string cases = "";
        foreach (int n in new[] { int.MinValue, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 100 }) cases += Dense(n);
        foreach (string word in new[] { "one", "seven", "eight", null, "" }) cases += Named(word);
        Show("switches", cases);

        var button = new Button();
        Action<int> report = times => Show("pressed", times);
        button.Pressed += report;
        Button copy = button.Copy();
        button.Pressed -= report;
        button.Press(1);
        copy.Press(2);

        foreach (double real in new[] { double.NaN, 1e30, -1e30, -1.5, 2147483647.9, 4294967296.0 })
            Show("saturated", (int)real + " " + (uint)real + " " + (long)real + " " + (ulong)real);
        foreach (double real in new[] { -0.9, -1, 255.9, 256 }) Try("checked byte", () => checked((byte)real));
        foreach (double real in new[] { -9223372036854775808.0, 9223372036854775808.0 }) Try("checked long", () => checked((long)real));
        ulong odd = 0x8000008000000001, big = ulong.MaxValue / 3;
        Show("rounded once", (double)(float)odd);
        Try("product", () => checked(big * 3));
        Try("too large a product", () => checked(big * 4));
        int least = int.MinValue, minus = -1;
        Try("quotient", () => least / minus);
        Try("remainder", () => least % minus);
        Show("lone surrogate", (int)"a\ud800b\U0001F600"[1] + " " + "a\ud800b\U0001F600".Length);
    }
}
