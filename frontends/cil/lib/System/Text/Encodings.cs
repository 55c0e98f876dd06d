using Terrace;

namespace System.Text;

public class UTF8Encoding : Encoding
{
    readonly bool hasMark;

    public UTF8Encoding() { }
    public UTF8Encoding(bool hasByteOrderMark) => hasMark = hasByteOrderMark;

    public override string WebName => "utf-8";
    public override byte[] GetPreamble() => hasMark ? new byte[] { 0xEF, 0xBB, 0xBF } : new byte[0];

    internal override byte[] Encode(string text) => BytesOf(text);
    internal override string Decode(byte[] bytes, int start, int end) => TextOf(bytes, start, end);

    internal static byte[] BytesOf(string text)
    {
        Str codePoints = Support.ToHost(text);
        long size = Native.terrace_utf8_size(codePoints);
        if (size > int.MaxValue) throw new OutOfMemoryException();
        var bytes = new byte[(int)size];
        if (size > 0) Native.terrace_utf8_encode(codePoints, ref bytes[0]);
        return bytes;
    }

    /// The range must lie in the array.
    internal static string TextOf(byte[] bytes, int start, int end)
    {
        StringBuilder mended = null;
        while (start < end)
        {
            int valid = (int)Native.terrace_utf8_valid_length(ref bytes[start], end - start);
            string part = Support.FromHost(Native.terrace_utf8_decode(ref bytes[start], valid));
            start += valid;
            if (start == end) return mended == null ? part : mended.Append(part).ToString();
            (mended ??= new StringBuilder()).Append(part).Append('\uFFFD');
            start = EndOfBrokenSequence(bytes, start, end);
        }
        return mended == null ? "" : mended.ToString();
    }

    /// One replacement stands for as many bytes as could have begun a character.
    static int EndOfBrokenSequence(byte[] bytes, int start, int end)
    {
        int lead = bytes[start++];
        if (lead is < 0xE0 or > 0xF4) return start;
        int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80, most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        if (start == end || bytes[start] < least || bytes[start] > most) return start;
        start++;
        return start < end && (bytes[start] & 0xC0) == 0x80 ? start + 1 : start;
    }
}

public class ASCIIEncoding : Encoding
{
    public override string WebName => "us-ascii";

    internal override byte[] Encode(string text)
    {
        var bytes = new byte[text.Length];
        for (int i = 0; i < bytes.Length; i++) bytes[i] = (byte)(text[i] < 0x80 ? text[i] : '?');
        return bytes;
    }

    internal override string Decode(byte[] bytes, int start, int end)
    {
        var units = new char[end - start];
        for (int i = 0; i < units.Length; i++) units[i] = bytes[start + i] < 0x80 ? (char)bytes[start + i] : '?';
        return new string(units);
    }
}

/// UTF-16, with the low byte first.
public class UnicodeEncoding : Encoding
{
    public override string WebName => "utf-16";
    public override byte[] GetPreamble() => new byte[] { 0xFF, 0xFE };

    internal override byte[] Encode(string text)
    {
        text = WithoutLoneSurrogates(text);
        var bytes = new byte[2 * text.Length];
        for (int i = 0; i < bytes.Length; i++) bytes[i] = (byte)(text[i / 2] >> i % 2 * 8);
        return bytes;
    }

    internal override string Decode(byte[] bytes, int start, int end)
    {
        var units = new char[(end - start) / 2];
        for (int i = 0; i < units.Length; i++) units[i] = (char)(bytes[start + 2 * i] | bytes[start + 2 * i + 1] << 8);
        return WithoutLoneSurrogates(new string(units)) + ((end - start) % 2 == 0 ? "" : "\uFFFD");
    }

    static string WithoutLoneSurrogates(string text) => Support.FromHost(Support.ToHost(text));
}
