using static Terrace.TextErrors;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Insert(int index, string value) => Insert(index, value, 1);

    public StringBuilder Insert(int index, string value, int count)
    {
        NotNegative(count, "count");
        if ((uint)index > (uint)length) throw IndexPastEnd("index");
        if (string.IsNullOrEmpty(value)) return this;
        if ((long)value.Length * count > string.MaxLength) throw new OutOfMemoryException();
        OpenGap(index, value.Length * count);
        for (int i = 0; i < count; i++) value.Store(units, index + i * value.Length);
        return this;
    }

    public StringBuilder Insert(int index, char[] value) => Insert(index, new string(value));

    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount)
    {
        if ((uint)index > (uint)length) throw IndexPastEnd("index");
        if (value == null) return (startIndex | charCount) == 0 ? this : throw new ArgumentNullException("value");
        NotNegative(startIndex, "startIndex");
        NotNegative(charCount, "charCount");
        if (startIndex > value.Length - charCount) throw IndexPastEnd("startIndex");
        return Insert(index, string.FromUnits(value, startIndex, charCount));
    }

    public StringBuilder Insert(int index, object value) => value == null ? this : Insert(index, value.ToString());
    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, char value) => Insert(index, value.ToString());

    public StringBuilder Remove(int startIndex, int length)
    {
        NotNegative(length, "length");
        NotNegative(startIndex, "startIndex");
        if (length > this.length - startIndex) throw IndexPastEnd("length");
        this.length -= length;
        Move(units, startIndex + length, units, startIndex, this.length - startIndex);
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        CheckRange(startIndex, count);
        for (int i = startIndex; i < startIndex + count; i++)
            if (units[i] == oldChar) units[i] = newChar;
        return this;
    }

    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, length);

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count)
    {
        if (NotNull(oldValue, "oldValue").Length == 0) throw EmptyString("oldValue");
        CheckRange(startIndex, count);
        string replaced = string.FromUnits(units, startIndex, count).Replace(oldValue, newValue);
        return Remove(startIndex, count).Insert(startIndex, replaced);
    }

    void CheckRange(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)length) throw IndexPastEnd("startIndex");
        if ((uint)count > (uint)(length - startIndex)) throw IndexPastEnd("count");
    }
}
