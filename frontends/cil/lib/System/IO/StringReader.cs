using static Terrace.TextErrors;

namespace System.IO;

public class StringReader : TextReader
{
    string source;
    int place;

    public StringReader(string text) => source = NotNull(text, "s");

    string Source => source ?? throw new ObjectDisposedException(null, "Cannot read from a closed TextReader.");

    protected override void Dispose(bool disposing) => source = null;

    public override int Peek() => place < Source.Length ? source[place] : -1;
    public override int Read() => place < Source.Length ? source[place++] : -1;
    public override string ReadToEnd() => Take(Source.Length);

    public override int Read(char[] buffer, int index, int count)
    {
        CheckBuffer(buffer, index, count);
        string taken = Take(count < Source.Length - place ? place + count : source.Length);
        taken.Store(buffer, index);
        return taken.Length;
    }

    public override string ReadLine()
    {
        if (place == Source.Length) return null;
        int end = place;
        while (end < source.Length && source[end] is not ('\r' or '\n')) end++;
        string line = Take(end);
        if (place < source.Length && source[place++] == '\r' && place < source.Length && source[place] == '\n') place++;
        return line;
    }

    string Take(int end) => source.Slice(place, place = end);
}
