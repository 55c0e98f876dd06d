using System;

namespace Terrace;

/// A float in the fewest digits that read back as it.
internal static class ShortestFormat
{
    // With more digits than these before the point, a number is written with an exponent.
    const int DoubleDigits = 17, SingleDigits = 9;

    internal static string OfDouble(double value, string letter = "E")
    {
        if (!double.IsFinite(value)) return NotFinite(value);
        string text = new string(Native.terrace_str_from_f64(value));
        if (Intrinsic.Abs(value) is > 0 and < 1e-4 or >= 1e15)
        {
            var number = Digits.Of(text);
            return number.Sign + number.General(DoubleDigits, letter);
        }
        // In this range the runtime's form differs only by the ".0" of a whole number.
        return Intrinsic.Floor(value) == value ? text.Substring(0, text.Length - 2) : text;
    }

    internal static string OfSingle(float value, string letter = "E")
    {
        if (!float.IsFinite(value)) return NotFinite(value);
        var number = Digits.Of(new string(Native.terrace_str_from_f32(value)));
        // Midway between two candidates the runtime takes the greater, and .NET the even one. There, twice the value is
        // an odd number of units of the last digit, so its lowest bit has the exponent of that unit.
        int decimals = number.significant.Length - number.point;
        if (decimals > 0 && Intrinsic.Abs(Math.ScaleB(value, decimals + 1)) % 2 == 1) number = Digits.Of(value, decimals, "f");
        return number.Sign + number.General(SingleDigits, letter);
    }

    internal static string NotFinite(double value) => value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
}
