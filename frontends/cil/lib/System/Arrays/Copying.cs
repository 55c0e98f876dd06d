using System.Collections;

namespace System;

public abstract partial class Array
{
    public static void Clear(Array array, int index, int length)
    {
        Check.NotNull(array, "array");
        if ((index | length) < 0 || length > array.length - index) throw new IndexOutOfRangeException();
        array.Elements.ClearRange(index, length);
    }

    public void CopyTo(Array target, int start)
    {
        if (target != null && target.Rank != 1) throw Fail.SeveralDimensions();
        Copy(this, 0, target, start, length);
    }

    public static void Copy(Array source, Array target, int count) => Copy(source, 0, target, 0, count);
    public static void Copy(Array source, Array target, long count) => Copy(source, target, Narrow(count, "length"));

    public static void Copy(Array source, long start, Array target, long targetStart, long count) =>
        Copy(source, Narrow(start, "sourceIndex"), target, Narrow(targetStart, "destinationIndex"), Narrow(count, "length"));

    public static void Copy(Array source, int start, Array target, int targetStart, int count)
    {
        if (source != null && target != null && source.Rank != target.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        CheckCopy(source, start, target, targetStart, count);
        source = source.Elements;
        target = target.Elements;
        if (!target.Covers(source) || !source.CopyAlike(start, target, targetStart, count))
            CopyUnlike(source, start, target, targetStart, count);
    }

    static int Narrow(long value, string name) =>
        value == (int)value ? (int)value : throw Fail.Range(name, "Arrays larger than 2GB are not supported.");

    internal static void CheckCopy(Array source, int start, Array target, int targetStart, int count)
    {
        Check.NotNull(source, "sourceArray");
        Check.NotNull(target, "destinationArray");
        Check.NotNegative(count, "length");
        if (start < 0) throw Fail.Bound("sourceIndex", start, "greater than or equal to '0'");
        if (count > source.length - start) throw TooShort("Source", "source", "sourceArray");
        if (targetStart < 0) throw Fail.Bound("destinationIndex", targetStart, "greater than or equal to '0'");
        if (count > target.length - targetStart) throw TooShort("Destination", "destination", "destinationArray");
    }

    static Exception TooShort(string title, string role, string name) =>
        new ArgumentException(
            title + " array was not long enough. Check the " + role + " index, length, and the array's lower bounds.", name);

    /// Boxes, unboxes, casts or widens each element.
    static void CopyUnlike(Array source, int start, Array target, int targetStart, int count)
    {
        object from = source.Blank, to = target.Blank;
        if (from != null && to != null)
        {
            if (!Widening.IsAllowedInCopy(from, to)) throw Mismatch();
            for (int i = 0; i < count; i++) Widening.Store(target, targetStart + i, source.Read(start + i));
            return;
        }
        if (from != null && !(target is object[] && target.Accepts(from))) throw Mismatch();
        if (to != null && !(source is object[] && source.Accepts(to))) throw Mismatch();
        for (int i = 0; i < count; i++)
        {
            object value = source.Read(start + i);
            if (value == null ? to != null : !target.Accepts(value)) throw CastFailure(source, target, value);
            target.Write(targetStart + i, value);
        }
    }

    static Exception CastFailure(Array source, Array target, object value)
    {
        if (target is not object[])
            return new InvalidCastException(
                "At least one element in the source array could not be cast down to the destination array type.");
        if (!source.Covers(target)) return Mismatch();
        string name = target.ClassName();
        return new InvalidCastException(
            "Unable to cast object of type '" + value.ClassName() + "' to type '" + name.Substring(0, name.Length - 2) + "'.");
    }

    static Exception Mismatch() =>
        new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
}
