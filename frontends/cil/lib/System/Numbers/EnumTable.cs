using System;
using System.Globalization;

namespace Terrace;

/// The constants of an enum. There is one table for each enum, so it also stands for the type.
internal sealed class EnumTable(string packedNames, string packedValues, IntegerKind kind, bool isFlags)
{
    const int DigitsPerValue = 16;

    internal readonly IntegerKind kind = kind;
    internal readonly bool isFlags = isFlags;

    // In the order of the values, taken as unsigned. They are unpacked when first needed.
    string[] names;
    long[] values;

    internal static EnumTable Of<T>() =>
        Cache<T>.table ??= new EnumTable(
            Intrinsic.EnumNames<T>(), Intrinsic.EnumValues<T>(),
            Integers.Kind(Intrinsic.SizeOf<T>(), Intrinsic.IsSigned<T>()), Intrinsic.IsFlags<T>());

    internal long[] Values => values ?? Unpack();

    internal string[] CopyNames()
    {
        var copy = new string[Values.Length];
        for (int i = 0; i < copy.Length; i++) copy[i] = names[i];
        return copy;
    }

    internal string NameOf(long bits)
    {
        int low = 0, high = Values.Length;
        while (low < high)
        {
            int middle = (low + high) / 2;
            if ((ulong)values[middle] < (ulong)bits) low = middle + 1;
            else high = middle;
        }
        return low < values.Length && values[low] == bits ? names[low] : null;
    }

    internal string Show(long bits, bool asFlags) =>
        (asFlags ? FlagNames(bits) : null) ?? NameOf(bits) ?? Integers.Decimal(bits, kind);

    internal string Format(long bits, string format) => (format.Length == 1 ? format[0] | 32 : 0) switch
    {
        'g' => Show(bits, isFlags),
        'f' => Show(bits, true),
        'd' => Integers.Decimal(bits, kind),
        'x' => Integers.PadWithZeros(Integers.InPowerOfTwo((ulong)bits & kind.Mask(), 4, 'A'), kind.Width() / 4),
        _ => throw new FormatException(
            "Format string can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\"."),
    };

    /// The index of a name, or -1.
    internal int Find(string name, bool ignoresCase)
    {
        for (int i = 0; i < Values.Length; i++)
            if (ignoresCase ? string.Equals(names[i], name, StringComparison.OrdinalIgnoreCase) : names[i] == name) return i;
        return -1;
    }

    /// Reads a number, or names with commas between them.
    internal ParseOutcome Read(string text, bool ignoresCase, out long bits)
    {
        int start = 0;
        while (start < text.Length && char.IsWhiteSpace(text[start])) start++;
        var style = NumberStyles.AllowLeadingSign | NumberStyles.AllowTrailingWhite;
        var outcome = IntegerParser.Read(text.Substring(start), style, kind, out bits);
        if (outcome != ParseOutcome.Malformed) return outcome;
        for (int end = start; end <= text.Length; end++)
        {
            if (end < text.Length && text[end] != ',') continue;
            int index = Find(text.Substring(start, end - start).Trim(), ignoresCase);
            if (index < 0) return ParseOutcome.Malformed;
            bits |= values[index];
            start = end + 1;
        }
        return ParseOutcome.Parsed;
    }

    /// Null for zero, and if some bit has no name.
    string FlagNames(long bits)
    {
        string text = null;
        for (int i = Values.Length - 1; i >= 0; i--)
        {
            if (values[i] == 0 || (bits & values[i]) != values[i]) continue;
            bits &= ~values[i];
            text = text == null ? names[i] : names[i] + ", " + text;
        }
        return bits == 0 ? text : null;
    }

    long[] Unpack()
    {
        values = new long[packedValues.Length / DigitsPerValue];
        names = new string[values.Length];
        for (int i = 0, start = 0; i < values.Length; i++)
        {
            long value = 0;
            for (int j = 0; j < DigitsPerValue; j++)
                value = value * 16 + Integers.DigitValue(packedValues[i * DigitsPerValue + j]);
            int end = start, place = i;
            while (end < packedNames.Length && packedNames[end] != 0) end++;
            for (; place > 0 && (ulong)values[place - 1] > (ulong)value; place--)
            {
                values[place] = values[place - 1];
                names[place] = names[place - 1];
            }
            values[place] = value;
            names[place] = packedNames.Substring(start, end - start);
            start = end + 1;
        }
        return values;
    }

    static class Cache<T>
    {
        internal static EnumTable table;
    }
}
