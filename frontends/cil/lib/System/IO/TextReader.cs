using System.Text;
using Terrace;

namespace System.IO;

public abstract class TextReader : IDisposable
{
    public static readonly TextReader Null = new NullReader();

    protected TextReader() { }

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    public virtual int Peek() => -1;
    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        TextErrors.CheckBuffer(buffer, index, count);
        int done = 0;
        for (int unit; done < count && (unit = Read()) != -1; done++) buffer[index + done] = (char)unit;
        return done;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count)
    {
        int done = 0, more;
        do done += more = Read(buffer, index + done, count - done);
        while (more > 0 && done < count);
        return done;
    }

    public virtual string ReadLine()
    {
        var line = new StringBuilder();
        int unit;
        while ((unit = Read()) is not (-1 or '\r' or '\n')) line.Append((char)unit);
        if (unit == '\r' && Peek() == '\n') Read();
        return unit == -1 && line.Length == 0 ? null : line.ToString();
    }

    public virtual string ReadToEnd()
    {
        var all = new StringBuilder();
        var buffer = new char[4096];
        for (int count; (count = Read(buffer, 0, buffer.Length)) != 0;) all.Append(buffer, 0, count);
        return all.ToString();
    }

    sealed class NullReader : TextReader
    {
    }
}
