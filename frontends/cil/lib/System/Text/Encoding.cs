using System.Collections;
using static Terrace.TextErrors;

namespace System.Text;

/// Whatever cannot be encoded or decoded is replaced. A program cannot add encodings.
public abstract class Encoding
{
    static Encoding utf8, withoutMark, ascii, utf16;

    internal Encoding() { }

    public static Encoding UTF8 => utf8 ??= new UTF8Encoding(true);
    public static Encoding Default => withoutMark ??= new UTF8Encoding();
    public static Encoding ASCII => ascii ??= new ASCIIEncoding();
    public static Encoding Unicode => utf16 ??= new UnicodeEncoding();

    public abstract string WebName { get; }
    public virtual byte[] GetPreamble() => new byte[0];

    internal abstract byte[] Encode(string text);
    internal abstract string Decode(byte[] bytes, int start, int end);

    public virtual byte[] GetBytes(string text) => Encode(NotNull(text, "s"));
    public virtual byte[] GetBytes(char[] chars) => Encode(new string(NotNull(chars, "chars")));
    public virtual int GetByteCount(string text) => Encode(NotNull(text, this is UnicodeEncoding ? "s" : "chars")).Length;
    public virtual int GetByteCount(char[] chars) => GetBytes(chars).Length;

    public virtual byte[] GetBytes(char[] chars, int index, int count)
    {
        CheckRange(NotNull(chars, "chars").Length, index, count, "chars");
        return Encode(string.FromUnits(chars, index, count));
    }

    public virtual string GetString(byte[] bytes) => Decode(NotNull(bytes, "bytes"), 0, bytes.Length);
    public virtual char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public virtual int GetCharCount(byte[] bytes) => GetString(bytes).Length;

    public virtual char[] GetChars(byte[] bytes, int index, int count)
    {
        CheckRange(NotNull(bytes, "bytes").Length, index, count, "bytes");
        return Decode(bytes, index, index + count).ToCharArray();
    }

    public virtual string GetString(byte[] bytes, int index, int count)
    {
        if (this is ASCIIEncoding && bytes != null && (index | count) < 0)
            throw Fail.Negative(index < 0 ? "byteIndex" : "byteCount");
        CheckRange(NotNull(bytes, "bytes").Length, index, count, "bytes");
        return Decode(bytes, index, index + count);
    }

    // .NET's encodings word the same failures differently.
    void CheckRange(int length, int index, int count, string name)
    {
        if (this is not UnicodeEncoding && (index | count) < 0) throw Fail.Negative(index < 0 ? "index" : "count");
        NotNegative(index, "index");
        NotNegative(count, "count");
        if (count > length - index) throw Range(name, "Index and count must refer to a location within the buffer.");
    }
}
