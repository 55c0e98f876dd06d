namespace System;

public static partial class Convert
{
    const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public static string ToBase64String(byte[] bytes)
    {
        if (bytes == null) throw new ArgumentNullException("inArray");
        var text = new char[(bytes.Length + 2L) / 3 * 4];
        int count = 0, pending = 0, pendingBits = 0;
        foreach (byte each in bytes)
        {
            pending = pending << 8 | each;
            for (pendingBits += 8; pendingBits >= 6; pendingBits -= 6)
                text[count++] = Base64Digits[pending >> pendingBits - 6 & 63];
        }
        if (pendingBits > 0) text[count++] = Base64Digits[pending << 6 - pendingBits & 63];
        while (count < text.Length) text[count++] = '=';
        return new string(text);
    }

    public static byte[] FromBase64String(string text)
    {
        if (text == null) throw new ArgumentNullException("s");
        int digits = 0, padding = 0;
        foreach (char unit in text)
        {
            if (unit == '=') padding++;
            else if (padding == 0 && Base64Value(unit) >= 0) digits++;
            else if (unit is not (' ' or '\t' or '\r' or '\n')) throw NotBase64();
        }
        if (padding > 2 || (digits + padding) % 4 != 0) throw NotBase64();

        var bytes = new byte[digits * 3L / 4];
        int count = 0, pending = 0, pendingBits = 0;
        foreach (char unit in text)
        {
            if (Base64Value(unit) < 0) continue;
            pending = pending << 6 | Base64Value(unit);
            pendingBits += 6;
            if (pendingBits >= 8) bytes[count++] = (byte)(pending >> (pendingBits -= 8));
        }
        return bytes;
    }

    static int Base64Value(char unit) => unit switch
    {
        >= 'A' and <= 'Z' => unit - 'A',
        >= 'a' and <= 'z' => unit - 'a' + 26,
        >= '0' and <= '9' => unit - '0' + 52,
        '+' => 62,
        '/' => 63,
        _ => -1,
    };

    static Exception NotBase64() =>
        new FormatException("The input is not a valid Base-64 string as it contains a non-base 64 character, more than two "
            + "padding characters, or an illegal character among the padding characters.");
}
