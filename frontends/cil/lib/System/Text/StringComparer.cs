using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Terrace;
using static Terrace.TextErrors;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    static StringComparer ordinal, ordinalIgnoreCase, invariant, invariantIgnoreCase;

    protected StringComparer() { }

    public static StringComparer Ordinal => ordinal ??= new OrdinalCaseSensitiveComparer();
    public static StringComparer OrdinalIgnoreCase => ordinalIgnoreCase ??= new OrdinalIgnoreCaseComparer();
    public static StringComparer InvariantCulture => invariant ??= new CultureAwareComparer(false);
    public static StringComparer InvariantCultureIgnoreCase => invariantIgnoreCase ??= new CultureAwareComparer(true);
    public static StringComparer CurrentCulture => InvariantCulture;
    public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;

    public static StringComparer Create(CultureInfo culture, bool ignoreCase)
    {
        NotNull(culture, "culture");
        return ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture;
    }

    public static StringComparer FromComparison(StringComparison comparison) =>
        string.IgnoresCase(comparison)
            ? comparison == StringComparison.OrdinalIgnoreCase ? OrdinalIgnoreCase : InvariantCultureIgnoreCase
            : comparison == StringComparison.Ordinal ? Ordinal : InvariantCulture;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string value);

    public int Compare(object x, object y)
    {
        if (x == y) return 0;
        if (x == null || y == null) return x == null ? -1 : 1;
        if (x is string left && y is string right) return Compare(left, right);
        if (x is IComparable comparable) return comparable.CompareTo(y);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    public new bool Equals(object x, object y) =>
        x is string left && y is string right ? Equals(left, right) : object.Equals(x, y);

    public int GetHashCode(object value) => NotNull(value, "obj") is string text ? GetHashCode(text) : value.GetHashCode();
}

internal sealed class OrdinalCaseSensitiveComparer : StringComparer
{
    public override int Compare(string x, string y) => string.CompareOrdinal(x, y);
    public override bool Equals(string x, string y) => x == y;
    public override int GetHashCode(string value) => NotNull(value, "obj").GetHashCode();
}

internal sealed class OrdinalIgnoreCaseComparer : StringComparer
{
    public override int Compare(string x, string y) => string.Compare(x, y, true);
    public override bool Equals(string x, string y) => string.Equals(x, y, StringComparison.OrdinalIgnoreCase);
    public override int GetHashCode(string value) => NotNull(value, "obj").ToUpperInvariant().GetHashCode();
}

internal sealed class CultureAwareComparer(bool ignoresCase) : StringComparer
{
    public override int Compare(string x, string y) => string.Compare(x, y, ignoresCase);
    public override bool Equals(string x, string y) => Compare(x, y) == 0;

    public override int GetHashCode(string value) =>
        (ignoresCase ? NotNull(value, "obj").ToUpperInvariant() : NotNull(value, "obj")).GetHashCode();
}
