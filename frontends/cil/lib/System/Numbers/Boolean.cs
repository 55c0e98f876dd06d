using Terrace;

namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
{
    public static readonly string TrueString = "True", FalseString = "False";

    public int CompareTo(bool other) => this == other ? 0 : this ? 1 : -1;
    public int CompareTo(object other) => other is bool truth ? CompareTo(truth) : NumberErrors.CompareToOther(other, "Boolean");
    public bool Equals(bool other) => this == other;
    public override bool Equals(object other) => other is bool truth && this == truth;
    public override int GetHashCode() => this ? 1 : 0;

    public override string ToString() => this ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();

    public static bool Parse(string value) =>
        TryParse(value ?? throw new ArgumentNullException("value"), out bool result)
            ? result
            : throw new FormatException("String '" + value + "' was not recognized as a valid Boolean.");

    public static bool TryParse(string value, out bool result)
    {
        result = false;
        if (value == null) return false;
        int start = 0, end = value.Length;
        while (start < end && IsPadding(value[start])) start++;
        while (start < end && IsPadding(value[end - 1])) end--;
        string word = value.Substring(start, end - start);
        result = NumberScanner.IsWord(word, "true");
        return result || NumberScanner.IsWord(word, "false");
    }

    static bool IsPadding(char unit) => unit == 0 || char.IsWhiteSpace(unit);
}
