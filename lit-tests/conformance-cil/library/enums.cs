// The names, values, formats and parsing of enums.
using System;
using System.Collections.Generic;

enum Color { Unknown = -1, Blue = 2, Red = 0, Green, Verdant = Green }
[Flags] enum Access : byte { None, Read, Write, Both, Run, Execute = Run, Top = 128 }
[Flags] enum Tiny : sbyte { Low = -128, High = 1 }
enum Wide : ulong { Top = 1ul << 63, One = 1 }
enum Far : long { Back = -2 }
enum Middle : uint { Top = uint.MaxValue }
enum Empty : short { }

static class Program
{
    static string Try(Func<object> action)
    {
        try { return action()?.ToString() ?? "null"; }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
    }

    static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

    static void Describe<T>(params T[] values) where T : struct, Enum
    {
        Type type = typeof(T);
        Show(type, Enum.GetUnderlyingType(type), string.Join(" ", Enum.GetNames(type)),
            string.Join(" ", (T[])Enum.GetValues(type)));
        foreach (T value in values)
            Show(value, value.ToString("g"), value.ToString("F"), value.ToString("D"), value.ToString("x"), $"{value,9}",
                value.GetHashCode(), value.Equals(values[0]), value.CompareTo(values[0]), value.HasFlag(values[0]),
                Enum.GetName(type, value), Enum.IsDefined(type, value), Enum.Parse(type, value.ToString()),
                    Convert.ToDouble(value));
    }

    static void Main()
    {
        Describe(Color.Green, Color.Red, Color.Unknown, (Color)3, (Color)(-9));
        Describe(Access.Read, Access.None, Access.Both, (Access)5, (Access)7, (Access)9, (Access)129);
        Describe(Tiny.Low, Tiny.High, (Tiny)(-127), (Tiny)0);
        Describe(Wide.Top, Wide.One, (Wide)ulong.MaxValue);
        Describe(Far.Back, (Far)(1L << 40));
        Describe(Middle.Top, (Middle)1);
        Describe((Empty)0, (Empty)(-1));

        foreach (string text in new[] { "Read", " write , RUN ", "Read,", "6", " +6 ", "-1", "256", "1, 2", "6x", "", " ", null })
        {
            Show(Enum.TryParse(text, out Access exact), exact, Enum.TryParse(text, true, out Access loose), loose);
            Show(Try(() => Enum.Parse(typeof(Access), text)), Try(() => Enum.Parse(typeof(Tiny), text, true)));
        }
        var objects = new object[]
        {
            1, 7, (byte)1, -1L, (1L << 32) + 1, uint.MaxValue, 'a', true, "Red", "red", 1.0, Color.Blue, Tiny.High, null,
        };
        foreach (object value in objects)
        {
            Show(Try(() => Enum.IsDefined(typeof(Color), value)), Try(() => Enum.GetName(typeof(Color), value)));
            Show(Try(() => Enum.ToObject(typeof(Color), value)), Try(() => Enum.Format(typeof(Color), value, "G")));
            Show(Color.Green.Equals(value), Try(() => Color.Green.CompareTo(value)));
        }
        Type tiny = typeof(Tiny);
        Show(Enum.ToObject(tiny, (sbyte)1), Enum.ToObject(tiny, (byte)128), Enum.ToObject(tiny, (short)2),
            Enum.ToObject(tiny, (ushort)3),
            Enum.ToObject(tiny, 257), Enum.ToObject(tiny, 4u), Enum.ToObject(tiny, -5L), Enum.ToObject(tiny, ulong.MaxValue));
        Show(Try(() => Color.Red.HasFlag(Tiny.Low)), Try(() => Color.Red.HasFlag(null)), Try(() => Color.Red.ToString("D2")));
        Show(Try(() => Enum.GetNames(typeof(int))), Try(() => Enum.GetValues(null)), Try(() => Enum.TryParse("1", out int _)));
        Show(Try(() => Enum.Format(tiny, Tiny.Low, "")), Try(() => Enum.Format(tiny, Tiny.Low, null)), Color.Red.ToString(""));
        Enum.GetNames(tiny)[0] = "changed";
        foreach (Tiny each in Enum.GetValues(tiny)) Show(each);
        Show(Comparer<Tiny>.Default.Compare((Tiny)1, (Tiny)5), Comparer<Color>.Default.Compare(Color.Unknown, Color.Blue));
    }
}
