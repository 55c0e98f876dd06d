using System.Collections.Generic;
using Terrace;
using static Terrace.TextErrors;

namespace System.Text;

public sealed partial class StringBuilder
{
    const int UsualCapacity = 16;

    char[] units;
    int length;

    public StringBuilder() => units = new char[UsualCapacity];
    public StringBuilder(string value) : this(value, UsualCapacity) { }
    public StringBuilder(string value, int capacity) : this(value, 0, value?.Length ?? 0, capacity) { }

    public StringBuilder(int capacity)
    {
        NotNegative(capacity, "capacity");
        units = NewUnits(capacity == 0 ? UsualCapacity : capacity);
    }

    public StringBuilder(string value, int startIndex, int length, int capacity) : this(capacity)
    {
        NotNegative(length, "length");
        NotNegative(startIndex, "startIndex");
        value ??= "";
        if (startIndex > value.Length - length) throw LengthPastEnd();
        if (length > units.Length) units = new char[length];
        Append(value.Slice(startIndex, startIndex + length));
    }

    public int MaxCapacity => int.MaxValue;

    public int Capacity
    {
        get => units.Length;
        set
        {
            NotNegative(value, "value");
            if (value < length) throw Range("value", "capacity was less than the current size.");
            Resize(value);
        }
    }

    public int Length
    {
        get => length;
        set
        {
            NotNegative(value, "value");
            if (value > length) Append('\0', value - length);
            length = value;
        }
    }

    [Runtime.CompilerServices.IndexerName("Chars")]
    public char this[int index]
    {
        get => (uint)index < (uint)length ? units[index] : throw new IndexOutOfRangeException();
        set => units[(uint)index < (uint)length ? index : throw IndexAtEnd("index")] = value;
    }

    public int EnsureCapacity(int capacity)
    {
        NotNegative(capacity, "capacity");
        if (capacity > units.Length) Resize(capacity);
        return units.Length;
    }

    public StringBuilder Clear()
    {
        length = 0;
        return this;
    }

    public override string ToString() => string.FromUnits(units, 0, length);

    public string ToString(int startIndex, int length)
    {
        NotNegative(startIndex, "startIndex");
        if (startIndex > this.length) throw string.StartPastEnd();
        NotNegative(length, "length");
        return length <= this.length - startIndex ? string.FromUnits(units, startIndex, length) : throw LengthPastEnd();
    }

    public bool Equals(StringBuilder other) => other != null && length == other.length && ToString() == other.ToString();

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        NotNull(destination, "destination");
        NotNegative(destinationIndex, "destinationIndex");
        if (destinationIndex > destination.Length - count)
            throw new ArgumentException("Either offset did not refer to a position in the string, " +
                "or there is an insufficient length of destination character array.");
        if (destinationIndex > destination.Length) throw new ArgumentOutOfRangeException();
        NotNegative(count, "count");
        if ((uint)sourceIndex > (uint)length) throw IndexPastEnd("sourceIndex");
        if (sourceIndex > length - count)
            throw new ArgumentException("Source string was not long enough. Check sourceIndex and count.");
        Move(units, sourceIndex, destination, destinationIndex, count);
    }

    public StringBuilder Append(char value)
    {
        if (length == units.Length) Grow(1);
        units[length++] = value;
        return this;
    }

    public StringBuilder Append(string value)
    {
        if (value is null) return this;
        if (value.Length > units.Length - length) Grow(value.Length);
        value.Store(units, length);
        length += value.Length;
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        NotNegative(repeatCount, "repeatCount");
        if (repeatCount > int.MaxValue - length) throw Range("repeatCount", "The length cannot be greater than the capacity.");
        for (int i = OpenGap(length, repeatCount); i < length; i++) units[i] = value;
        return this;
    }

    public StringBuilder Append(string value, int startIndex, int count) =>
        HasRange(value?.Length, startIndex, count) ? Append(value.Slice(startIndex, startIndex + count)) : this;

    public StringBuilder Append(StringBuilder value) => value == null ? this : AppendUnits(value.units, 0, value.length);

    public StringBuilder Append(StringBuilder value, int startIndex, int count) =>
        HasRange(value?.length, startIndex, count) ? AppendUnits(value.units, startIndex, count) : this;

    public StringBuilder Append(char[] value) => value == null ? this : AppendUnits(value, 0, value.Length);

    public StringBuilder Append(char[] value, int startIndex, int charCount)
    {
        NotNegative(startIndex, "startIndex");
        NotNegative(charCount, "charCount");
        if (value == null) return (startIndex | charCount) == 0 ? this : throw new ArgumentNullException("value");
        return charCount <= value.Length - startIndex
            ? AppendUnits(value, startIndex, charCount)
            : throw IndexPastEnd("charCount");
    }

    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(bool value) => Append(value.ToString());
    public StringBuilder Append(sbyte value) => Append(value.ToString());
    public StringBuilder Append(byte value) => Append(value.ToString());
    public StringBuilder Append(short value) => Append(value.ToString());
    public StringBuilder Append(ushort value) => Append(value.ToString());
    public StringBuilder Append(int value) => Append(value.ToString());
    public StringBuilder Append(uint value) => Append(value.ToString());
    public StringBuilder Append(long value) => Append(value.ToString());
    public StringBuilder Append(ulong value) => Append(value.ToString());
    public StringBuilder Append(float value) => Append(value.ToString());
    public StringBuilder Append(double value) => Append(value.ToString());

    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');

    public StringBuilder AppendJoin(string separator, params object[] values) => AppendJoin<object>(separator, values);
    public StringBuilder AppendJoin(string separator, params string[] values) => AppendJoin<string>(separator, values);
    public StringBuilder AppendJoin(char separator, params object[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin(char separator, params string[] values) => AppendJoin(separator.ToString(), values);
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => AppendJoin(separator.ToString(), values);

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values)
    {
        string before = null;
        foreach (T value in NotNull(values, "values"))
        {
            Append(before).Append(value?.ToString());
            before = separator;
        }
        return this;
    }

    /// Checks a range of a source, which has no length if it is null, and says whether the range holds anything.
    static bool HasRange(int? sourceLength, int startIndex, int count)
    {
        NotNegative(startIndex, "startIndex");
        NotNegative(count, "count");
        if (sourceLength == null && (startIndex | count) != 0) throw new ArgumentNullException("value");
        if (count > 0 && count > sourceLength - startIndex) throw IndexPastEnd("startIndex");
        return count > 0;
    }

    StringBuilder AppendUnits(char[] source, int start, int count)
    {
        int end = OpenGap(length, count);
        Move(source, start, units, end, count);
        return this;
    }

    /// Makes room for `count` units at `index`, which it returns.
    int OpenGap(int index, int count)
    {
        if (count > units.Length - length) Grow(count);
        Move(units, index, units, index + count, length - index);
        length += count;
        return index;
    }

    [Runtime.CompilerServices.MethodImpl(Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    void Grow(int more)
    {
        long needed = (long)length + more, doubled = 2L * units.Length;
        Resize(needed > doubled || needed > string.MaxLength ? needed : doubled < string.MaxLength ? doubled : string.MaxLength);
    }

    void Resize(long capacity)
    {
        char[] resized = NewUnits(capacity);
        Move(units, 0, resized, 0, length);
        units = resized;
    }

    static char[] NewUnits(long count) => count <= string.MaxLength ? new char[(int)count] : throw new OutOfMemoryException();

    static void Move(char[] source, int start, char[] target, int targetStart, int count)
    {
        if (count <= 0) return;
        if (count > source.Length - start || count > target.Length - targetStart) throw new IndexOutOfRangeException();
        Intrinsic.Copy(ref target[targetStart], ref source[start], count);
    }
}
