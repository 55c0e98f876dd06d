using System.Text;
using static Terrace.TextErrors;

namespace System.IO;

public class StringWriter : TextWriter
{
    readonly StringBuilder builder;
    bool isClosed;

    public StringWriter() : this(new StringBuilder(), null) { }
    public StringWriter(IFormatProvider provider) : this(new StringBuilder(), provider) { }
    public StringWriter(StringBuilder builder) : this(builder, null) { }

    public StringWriter(StringBuilder builder, IFormatProvider provider) : base(provider) =>
        this.builder = NotNull(builder, "sb");

    StringBuilder Target => isClosed ? throw new ObjectDisposedException(null, "Cannot write to a closed TextWriter.") : builder;

    public override Encoding Encoding => Encoding.Unicode;
    public virtual StringBuilder GetStringBuilder() => builder;
    public override string ToString() => builder.ToString();
    protected override void Dispose(bool disposing) => isClosed = true;

    public override void Write(char value) => Target.Append(value);
    public override void Write(string value) => Target.Append(value);

    public override void Write(char[] buffer, int index, int count)
    {
        CheckBuffer(buffer, index, count);
        Target.Append(buffer, index, count);
    }
}
