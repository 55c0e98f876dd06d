namespace Terrace;

/// The low seven bits are the width, and the next one says that there is a sign.
internal enum IntegerKind
{
    Byte = 8,
    UInt16 = 16,
    UInt32 = 32,
    UInt64 = 64,
    SByte = 128 + 8,
    Int16 = 128 + 16,
    Int32 = 128 + 32,
    Int64 = 128 + 64,
    Char = 256 + 16,
}

/// The integer types share their code. Each passes its kind, and its value as a `long` that is extended by the sign.
internal static class Integers
{
    internal static IntegerKind Kind(int size, bool isSigned) => (IntegerKind)(8 * size + (isSigned ? 128 : 0));
    internal static int Width(this IntegerKind kind) => (int)kind & 127;
    internal static bool IsSigned(this IntegerKind kind) => ((int)kind & 128) != 0;
    internal static ulong Mask(this IntegerKind kind) => ulong.MaxValue >> 64 - kind.Width();
    internal static ulong Max(this IntegerKind kind) => kind.IsSigned() ? kind.Mask() >> 1 : kind.Mask();
    internal static long Min(this IntegerKind kind) => kind.IsSigned() ? ~(long)kind.Max() : 0;

    internal static string Name(this IntegerKind kind) => kind switch
    {
        IntegerKind.Char => "Char",
        IntegerKind.Byte => "Byte",
        IntegerKind.SByte => "SByte",
        _ => (kind.IsSigned() ? "Int" : "UInt") + kind.Width().ToString(),
    };

    internal static string Decimal(long bits, IntegerKind kind) => kind.IsSigned() ? bits.ToString() : Unsigned((ulong)bits);

    internal static string Unsigned(ulong value) =>
        (long)value >= 0 ? ((long)value).ToString() : ((long)(value / 10)).ToString() + ((long)(value % 10)).ToString();

    /// In base 2, 8 or 16, with `ten` as the digit after 9.
    internal static string InPowerOfTwo(ulong value, int bitsPerDigit, char ten)
    {
        var digits = new char[64];
        int start = digits.Length;
        do
        {
            int digit = (int)value & (1 << bitsPerDigit) - 1;
            digits[--start] = (char)(digit < 10 ? '0' + digit : ten + digit - 10);
            value >>= bitsPerDigit;
        } while (value != 0);
        return new string(digits, start, digits.Length - start);
    }

    internal static string PadWithZeros(string digits, int count) => Digits.Zeros(count - digits.Length) + digits;

    /// More than any base if it is no digit.
    internal static int DigitValue(char unit) =>
        unit is >= '0' and <= '9' ? unit - '0' : (unit | 32) is >= 'a' and <= 'z' ? (unit | 32) - 'a' + 10 : int.MaxValue;
}
