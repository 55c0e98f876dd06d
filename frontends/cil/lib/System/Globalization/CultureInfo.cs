namespace System.Globalization;

/// There is only the invariant culture.
public class CultureInfo : IFormatProvider
{
    static CultureInfo invariant;

    CultureInfo() { }

    public static CultureInfo InvariantCulture => invariant ??= new CultureInfo();

    public static CultureInfo CurrentCulture
    {
        get => InvariantCulture;
        set => _ = value ?? throw new ArgumentNullException("value");
    }

    public virtual string Name => "";

    public virtual object GetFormat(Type formatType) =>
        formatType?.ToString() is "System.Globalization.NumberFormatInfo" or "System.Globalization.DateTimeFormatInfo"
            ? throw new NotSupportedException("A culture does not give out its formats.")
            : null;

    public override string ToString() => "";
}
