using System.Globalization;
using Terrace;

namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new(), DefaultInvariant = new();

    Comparer() { }
    public Comparer(CultureInfo culture) => Check.NotNull(culture, "culture");

    public int Compare(object left, object right) => Equality.CompareObjects(left, right);
}
