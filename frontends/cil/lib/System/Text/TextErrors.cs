using System;
using System.Collections;

namespace Terrace;

/// The checks of arguments that the text classes share, with .NET's messages.
internal static class TextErrors
{
    internal static T NotNull<T>(T value, string name) where T : class => value ?? throw new ArgumentNullException(name);

    internal static void NotNegative(int value, string name)
    {
        if (value < 0) throw MustBe("a non-negative value", Digits(value), value, name);
    }

    internal static void AtMost(int value, int limit, string name)
    {
        if (value > limit) throw MustBe("less than or equal to '" + Digits(limit) + "'", Digits(value), value, name);
    }

    /// A negative value fails too, and is shown as an unsigned one.
    internal static void AtMostUnsigned(int value, int limit, string name)
    {
        if ((uint)value <= (uint)limit) return;
        string shown = Digits((uint)value), message = name + " ('" + shown + "') must be less than or equal to '";
        throw new ArgumentOutOfRangeException(name, (uint)value, message + Digits(limit) + "'.", _ => shown);
    }

    static Exception MustBe(string demand, string shown, int value, string name) =>
        new ArgumentOutOfRangeException(name, value, name + " ('" + shown + "') must be " + demand + ".", _ => shown);

    internal static string Digits(long value) => new string(Native.terrace_str_from_i64(value));

    internal static Exception Range(string name, string message) => new ArgumentOutOfRangeException(name, message);

    internal static Exception IndexPastEnd(string name) => Fail.Position(name);
    internal static Exception IndexAtEnd(string name) => Fail.Index(name);
    internal static Exception Count() => Fail.Count();

    internal static Exception LengthPastEnd() => Range("length", "Index and length must refer to a location within the string.");

    internal static Exception EmptyString(string name) => new ArgumentException("The value cannot be an empty string.", name);

    /// For the buffers of readers and writers.
    internal static void CheckBuffer(char[] buffer, int index, int count)
    {
        NotNull(buffer, "buffer");
        NotNegative(index, "index");
        NotNegative(count, "count");
        if (count > buffer.Length - index) throw Fail.Run();
    }
}
