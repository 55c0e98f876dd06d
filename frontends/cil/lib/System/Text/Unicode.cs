using System.Globalization;

namespace System.Globalization
{
    public enum UnicodeCategory
    {
        UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
        NonSpacingMark, SpacingCombiningMark, EnclosingMark, DecimalDigitNumber, LetterNumber, OtherNumber,
        SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
        ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation,
        FinalQuotePunctuation, OtherPunctuation, MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, OtherNotAssigned,
    }
}

namespace Terrace
{
    /// Categories and cases of code points. The runtime's are Python's: of another Unicode version, and not one to one.
    internal static partial class Unicode
    {
        // Each table is unpacked when it is first needed.
        static Runs categories, toUpper, toLower;

        internal static int FromPair(char high, char low) => 0x10000 + (high - 0xD800 << 10) + (low - 0xDC00);
        internal static char LowSurrogate(int code) => (char)(0xDC00 + (code & 0x3FF));

        internal static int ToUpper(int code) =>
            code >= 0x80 ? code + (toUpper ??= new Runs(UpperOffsets))[code] : (uint)(code - 'a') < 26 ? code - 32 : code;

        internal static int ToLower(int code) =>
            code >= 0x80 ? code + (toLower ??= new Runs(LowerOffsets))[code] : (uint)(code - 'A') < 26 ? code + 32 : code;

        internal static UnicodeCategory Category(int code) =>
            (UnicodeCategory)(code < 0x80 ? AsciiCategories[code] - 'A' : (categories ??= new Runs(Categories))[code]);

        /// A number for each code point. In a run, all even code points have one number, and all odd ones have one.
        sealed class Runs
        {
            readonly int[] starts, values;

            /// Each run is its length and its two numbers, as `generate_unicode_tables.cs` packs them.
            internal Runs(string packed)
            {
                int count = 0, place = 0, start = 0;
                foreach (char digit in packed)
                    if (digit < '`') count++;
                starts = new int[count / 3];
                values = new int[2 * starts.Length];
                for (int run = 0; run < starts.Length; run++)
                {
                    starts[run] = start;
                    start += Read(packed, ref place);
                    values[2 * run] = Read(packed, ref place);
                    values[2 * run + 1] = Read(packed, ref place);
                }
            }

            internal int this[int code]
            {
                get
                {
                    int low = 0, high = starts.Length;
                    while (high - low > 1)
                    {
                        int middle = (low + high) / 2;
                        if (starts[middle] <= code) low = middle;
                        else high = middle;
                    }
                    return values[2 * low + (code & 1)];
                }
            }

            static int Read(string packed, ref int place)
            {
                int sign = packed[place] == '~' ? -1 : 1, leading = 0;
                if (sign < 0) place++;
                while (packed[place] >= 'a') leading = leading * 26 + packed[place++] - 'a';
                return sign * (leading * 57 + packed[place++] - '#');
            }
        }
    }
}
