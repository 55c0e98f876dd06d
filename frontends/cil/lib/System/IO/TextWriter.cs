using System.Globalization;
using System.Text;
using Terrace;

namespace System.IO;

/// Each method calls the same others as in .NET, since a program's writer may override any of them.
public abstract class TextWriter : IDisposable
{
    public static readonly TextWriter Null = new NullWriter();

    protected char[] CoreNewLine = { '\n' };
    readonly IFormatProvider provider;
    string newLine = "\n";

    protected TextWriter() { }
    protected TextWriter(IFormatProvider provider) => this.provider = provider;

    public abstract Encoding Encoding { get; }
    public virtual IFormatProvider FormatProvider => provider ?? CultureInfo.CurrentCulture;

    public virtual string NewLine
    {
        get => newLine;
        set => CoreNewLine = (newLine = value ?? "\n").ToCharArray();
    }

    public virtual void Flush() { }
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual void Write(char value) { }
    public virtual void Write(string value) { if (value != null) Write(value.ToCharArray()); }
    public virtual void Write(char[] buffer) { if (buffer != null) Write(buffer, 0, buffer.Length); }

    public virtual void Write(char[] buffer, int index, int count)
    {
        TextErrors.CheckBuffer(buffer, index, count);
        for (int i = 0; i < count; i++) Write(buffer[index + i]);
    }

    public virtual void Write(object value) { if (value != null) Write(TextOf(value)); }
    public virtual void Write(bool value) => Write(value.ToString());
    public virtual void Write(int value) => Write(value.ToString());
    public virtual void Write(uint value) => Write(value.ToString());
    public virtual void Write(long value) => Write(value.ToString());
    public virtual void Write(ulong value) => Write(value.ToString());
    public virtual void Write(float value) => Write(value.ToString());
    public virtual void Write(double value) => Write(value.ToString());

    public virtual void Write(string format, object a) => Write(Format(format, a));
    public virtual void Write(string format, object a, object b) => Write(Format(format, a, b));
    public virtual void Write(string format, object a, object b, object c) => Write(Format(format, a, b, c));
    public virtual void Write(string format, params object[] args) => Write(string.Format(FormatProvider, format, args));

    public virtual void WriteLine() => Write(CoreNewLine);
    public virtual void WriteLine(object value) { if (value == null) WriteLine(); else WriteLine(TextOf(value)); }
    public virtual void WriteLine(char[] buffer, int index, int count) { Write(buffer, index, count); WriteLine(); }
    public virtual void WriteLine(char value) { Write(value); WriteLine(); }
    public virtual void WriteLine(char[] value) { Write(value); WriteLine(); }
    public virtual void WriteLine(bool value) { Write(value); WriteLine(); }
    public virtual void WriteLine(int value) { Write(value); WriteLine(); }
    public virtual void WriteLine(uint value) { Write(value); WriteLine(); }
    public virtual void WriteLine(long value) { Write(value); WriteLine(); }
    public virtual void WriteLine(ulong value) { Write(value); WriteLine(); }
    public virtual void WriteLine(float value) { Write(value); WriteLine(); }
    public virtual void WriteLine(double value) { Write(value); WriteLine(); }

    public virtual void WriteLine(string value)
    {
        if (value != null) Write(value);
        Write(newLine);
    }

    public virtual void WriteLine(string format, object a) => WriteLine(Format(format, a));
    public virtual void WriteLine(string format, object a, object b) => WriteLine(Format(format, a, b));
    public virtual void WriteLine(string format, object a, object b, object c) => WriteLine(Format(format, a, b, c));
    public virtual void WriteLine(string format, params object[] args) => WriteLine(string.Format(FormatProvider, format, args));

    string Format(string format, params object[] args) => string.Format(FormatProvider, format, args);

    string TextOf(object value) =>
        value is IFormattable formattable ? formattable.ToString(null, FormatProvider) : value.ToString();

    internal static string TextOf(char[] buffer, int index, int count)
    {
        TextErrors.CheckBuffer(buffer, index, count);
        return string.FromUnits(buffer, index, count);
    }

    sealed class NullWriter : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
        public override void Write(string value) { }
    }
}
