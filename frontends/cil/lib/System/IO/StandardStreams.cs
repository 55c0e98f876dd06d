using System.Text;
using Terrace;

namespace System.IO;

/// Holds back a high surrogate at the end of a write, since its low one may come with the next.
internal struct WholePairs
{
    string held;

    internal bool IsWaiting => held is not null;

    /// The text must not be empty.
    internal string Pass(string text)
    {
        if (IsWaiting) text = held + text;
        int last = text.Length - 1;
        held = char.IsHighSurrogate(text[last]) ? text[last].ToString() : null;
        return IsWaiting ? text.Slice(0, last) : text;
    }
}

internal abstract class StandardWriter : TextWriter
{
    public override Encoding Encoding => Console.OutputEncoding;
    public override void Write(char value) => Write(value.ToString());
    public override void Write(char[] buffer, int index, int count) => Write(TextOf(buffer, index, count));
    public abstract override void Write(string value);
}

internal sealed class StandardOutput : StandardWriter
{
    public override void Write(string value) => Console.Print(value);
}

internal sealed class StandardError : StandardWriter
{
    const int Descriptor = 2;

    WholePairs written;

    public override void Write(string value)
    {
        if (string.IsNullOrEmpty(value)) return;
        byte[] bytes = UTF8Encoding.BytesOf(written.Pass(value));
        if (bytes.Length > 0) Outside.terrace_print_bytes(Descriptor, ref bytes[0], bytes.Length);
    }
}

internal sealed class StandardInput : TextReader
{
    const int BufferSize = 8192, Interrupted = -4;

    readonly byte[] bytes = new byte[BufferSize];
    long descriptor;

    /// How many bytes at the start of the buffer are the first of a character whose others have not come yet.
    int kept;

    string decoded = "";
    int place;

    public override int Peek() => HasMore() ? decoded[place] : -1;
    public override int Read() => HasMore() ? decoded[place++] : -1;

    bool HasMore()
    {
        while (place == decoded.Length)
        {
            long count = Outside.terrace_file_read(ref descriptor, ref bytes[kept], BufferSize - kept);
            if (count == Interrupted) continue;
            if (count < 0) throw new IOException();
            int end = kept + (int)count, whole = count == 0 ? end : EndOfWholeCharacters(end);
            if (end == 0) return false;
            decoded = UTF8Encoding.TextOf(bytes, 0, whole);
            place = 0;
            for (kept = 0; whole + kept < end; kept++) bytes[kept] = bytes[whole + kept];
        }
        return true;
    }

    int EndOfWholeCharacters(int end)
    {
        for (int back = 1; back <= 3 && back <= end && bytes[end - back] >= 0x80; back++)
            if (bytes[end - back] is >= 0xC0 and var lead)
                return back < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2) ? end - back : end;
        return end;
    }
}
