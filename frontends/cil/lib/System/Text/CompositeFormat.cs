using static Terrace.TextErrors;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder AppendFormat(string format, object a) => AppendFormat(format, new[] { a });
    public StringBuilder AppendFormat(string format, object a, object b) => AppendFormat(format, new[] { a, b });
    public StringBuilder AppendFormat(string format, object a, object b, object c) => AppendFormat(format, new[] { a, b, c });
    public StringBuilder AppendFormat(string format, params object[] args) => AppendComposite(format, args, null, null);

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object a) =>
        AppendFormat(provider, format, new[] { a });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object a, object b) =>
        AppendFormat(provider, format, new[] { a, b });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object a, object b, object c) =>
        AppendFormat(provider, format, new[] { a, b, c });

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
        AppendComposite(format, args, provider, CustomFormatterOf(provider));

    internal static ICustomFormatter CustomFormatterOf(IFormatProvider provider) =>
        (ICustomFormatter)provider?.GetFormat(typeof(ICustomFormatter));

    StringBuilder AppendComposite(string format, object[] args, IFormatProvider provider, ICustomFormatter custom)
    {
        var reader = new FormatReader(NotNull(format, "format"));
        NotNull(args, "args");
        while (reader.CopyUntilItem(this))
        {
            string itemFormat = reader.ReadItem(out int index, out int alignment);
            if (index >= args.Length)
                throw new FormatException("Index (zero based) must be greater than or equal to zero " +
                    "and less than the size of the argument list.");
            object value = args[index];
            string shown = custom?.Format(itemFormat, value, provider)
                ?? (value is IFormattable formattable ? formattable.ToString(itemFormat, provider) : value?.ToString());
            AppendAligned(shown, alignment);
        }
        return this;
    }

    internal void AppendAligned(string value, int alignment)
    {
        int width = value?.Length ?? 0;
        if (alignment > width) Append(' ', alignment - width);
        Append(value);
        if (alignment < -width) Append(' ', -(alignment + width));
    }
}

/// Reads text with items of the form `{index,alignment:format}`.
internal struct FormatReader(string format)
{
    /// A number takes no more digits once it has reached this.
    const int NumberLimit = 1000000;

    int place;

    char Current => place < format.Length ? format[place] : throw Unclosed();

    /// Stops after the brace that opens an item, and says whether there was one.
    internal bool CopyUntilItem(StringBuilder target)
    {
        for (; place < format.Length; place++)
        {
            char unit = format[place];
            if (unit is '{' or '}')
            {
                place++;
                if (Current != unit)
                    return unit == '{' ? true : throw Failure("Unexpected closing brace without a corresponding opening brace.");
            }
            target.Append(unit);
        }
        return false;
    }

    /// Returns the item's format, or null.
    internal string ReadItem(out int index, out int alignment)
    {
        index = ReadNumber();
        alignment = 0;
        if (Skip(','))
        {
            while (Skip(' ')) { }
            alignment = Skip('-') ? -ReadNumber() : ReadNumber();
        }
        if (Skip('}')) return null;
        if (!Skip(':')) throw Unclosed();
        int start = place;
        for (; Current != '}'; place++)
            if (Current == '{') throw Unclosed();
        int end = place++;
        return end == start ? null : format.Slice(start, end);
    }

    int ReadNumber()
    {
        if (!char.IsAsciiDigit(Current)) throw Failure("Expected an ASCII digit.");
        int number = 0;
        while (char.IsAsciiDigit(Current) && number < NumberLimit) number = number * 10 + format[place++] - '0';
        while (Skip(' ')) { }
        return number;
    }

    bool Skip(char unit)
    {
        if (Current != unit) return false;
        place++;
        return true;
    }

    Exception Unclosed() => Failure("Format item ends prematurely.");

    Exception Failure(string reason) =>
        new FormatException(
            "Input string was not in a correct format. Failure to parse near offset " + Digits(place) + ". " + reason);
}
