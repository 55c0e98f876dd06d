using System.Collections.Generic;

namespace System.Collections;

/// The exceptions of the collections, made here so that the code is not repeated for every type argument.
internal static class Fail
{
    internal const string NegativeText = "Non-negative number required.";
    internal const string IndexText = "Index was out of range. Must be non-negative and less than the size of the collection.";

    internal const string PositionText =
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.";

    internal static Exception Null(string name) => new ArgumentNullException(name);
    internal static Exception Range(string name) => new ArgumentOutOfRangeException(name);
    internal static Exception Range(string name, string message) => new ArgumentOutOfRangeException(name, message);
    internal static Exception Negative(string name) => Range(name, NegativeText);
    internal static Exception Index(string name = "index") => Range(name, IndexText);
    internal static Exception Position(string name = "index") => Range(name, PositionText);
    internal static Exception Invalid(string message) => new InvalidOperationException(message);

    internal static Exception Range(string name, int value, string message) =>
        new ArgumentOutOfRangeException(name, value, message, actual => ((int)actual).ToString());

    internal static Exception Negative(string name, int value) => Bound(name, value, "a non-negative value");

    internal static Exception Bound(string name, int value, string wanted) =>
        Range(name, value, name + " ('" + value.ToString() + "') must be " + wanted + ".");

    internal static Exception Count() =>
        Range("count", "Count must be positive and count must refer to a location within the string/array/collection.");

    internal static Exception Run() =>
        new ArgumentException("Offset and length were out of bounds for the array or count is greater than the number of "
            + "elements from index to the end of the source collection.");

    internal static Exception NoRoom() =>
        new ArgumentException(
            "Destination array is not long enough to copy all the items in the collection. Check array index and length.");

    internal static Exception Modified() => Invalid("Collection was modified; enumeration operation may not execute.");
    internal static Exception ModifiedSince() => Invalid("Collection was modified after the enumerator was instantiated.");
    internal static Exception NoCurrent() => Invalid("Enumeration has either not started or has already finished.");

    internal static Exception NoCurrent(bool hasStarted) =>
        Invalid(hasStarted ? "Enumeration already finished." : "Enumeration has not started. Call MoveNext.");

    internal static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");

    internal static Exception ViewIsReadOnly(string kind) =>
        new NotSupportedException("Mutating a " + kind + " collection derived from a dictionary is not allowed.");

    internal static Exception MissingKey(string key) =>
        new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");

    internal static Exception DuplicateKey(string key, string name = null) =>
        new ArgumentException("An item with the same key has already been added. Key: " + key, name);

    internal static Exception WrongType(object value, Type wanted, string name, string quote) =>
        new ArgumentException("The value " + quote + value.ToString() + quote + " is not of type " + quote + wanted.ToString()
            + quote + " and cannot be used in this generic collection.", name);

    internal static Exception SeveralDimensions(string name = null) =>
        new ArgumentException("Only single dimensional arrays are supported for the requested action.", name);

    internal static Exception ArrayType(string name = null) =>
        new ArgumentException("Target array type is not compatible with the type of items in the collection.", name);
}

/// Checks of arguments that several collections share.
internal static class Check
{
    internal static void NotNull(object value, string name)
    {
        if (value == null) throw Fail.Null(name);
    }

    internal static void NotNegative(int value, string name)
    {
        if (value < 0) throw Fail.Negative(name, value);
    }

    internal static void Run(int index, int count, int length, string countName = "count")
    {
        if (index < 0) throw Fail.Negative("index");
        if (count < 0) throw Fail.Negative(countName);
        if (length - index < count) throw Fail.Run();
    }

    internal static void Room(Array target, int index, int count)
    {
        NotNull(target, "array");
        if ((uint)index > (uint)target.Length) throw Fail.Negative("index");
        if (target.Length - index < count) throw Fail.NoRoom();
    }

    internal static void SetRoom(Array target, int index, int count, string indexName)
    {
        NotNull(target, "array");
        NotNegative(index, indexName);
        NotNegative(count, "count");
        if (target.Length - index < count) throw Fail.NoRoom();
    }

    internal static void QueueRoom(Array target, int index, int count, string indexName)
    {
        NotNull(target, "array");
        if ((uint)index > (uint)target.Length) throw Fail.Position(indexName);
        if (target.Length - index < count) throw Fail.Run();
    }

    internal static void StackRoom(Array target, int index, int count)
    {
        NotNull(target, "array");
        if ((uint)index > (uint)target.Length) throw Fail.Range("arrayIndex", index, Fail.PositionText);
        if (target.Length - index < count) throw Fail.Run();
    }
}
