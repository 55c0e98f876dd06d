using System.Collections.Generic;

namespace System.Collections;

/// What generic collections need for the interfaces that take objects.
internal static class Untyped
{
    internal static bool Fits<T>(object value) => value is T || value == null && default(T) == null;

    /// The sorted collections of .NET put other quotes in the message.
    internal static T Value<T>(object value, string nameIfNull = "value", string quote = "\"") =>
        Fits<T>(value) ? (T)value
        : throw (value == null ? Fail.Null(nameIfNull) : Fail.WrongType(value, typeof(T), "value", quote));

    internal static T Key<T>(object key, string quote = "\"") =>
        IsKey<T>(key) ? (T)key : throw Fail.WrongType(key, typeof(T), "key", quote);

    internal static bool IsKey<T>(object key) => (key ?? throw Fail.Null("key")) is T;

    internal static void CheckVector(Array target, string name = null)
    {
        Check.NotNull(target, "array");
        if (target.Rank != 1) throw Fail.SeveralDimensions(name);
    }

    /// As `Array.Copy`, which may widen numbers.
    internal static void Copy(Array items, int count, Array target, int start, string name = null)
    {
        if (target != null) CheckVector(target, name);
        try
        {
            Array.Copy(items, 0, target, start, count);
        }
        catch (ArrayTypeMismatchException)
        {
            throw Fail.ArrayType(name);
        }
    }

    /// To an array of `T` or of references.
    internal static void CopyEach<T>(ICollection<T> items, Array target, int start, string name = null)
    {
        CheckVector(target, name);
        Check.Room(target, start, items.Count);
        if (target is T[] alike)
        {
            items.CopyTo(alike, start);
            return;
        }
        if (target is not object[] objects) throw Fail.ArrayType(name);
        foreach (T item in items) objects[start++] = item == null || target.Accepts(item) ? item : throw Fail.ArrayType(name);
    }

    internal static void CopyPairs<TKey, TValue>(
        ICollection<KeyValuePair<TKey, TValue>> pairs, Array target, int start, string name = null)
    {
        if (target is not DictionaryEntry[] entries)
        {
            CopyEach(pairs, target, start, name);
            return;
        }
        Check.Room(target, start, pairs.Count);
        foreach (var pair in pairs) entries[start++] = new DictionaryEntry(pair.Key, pair.Value);
    }

    /// Gives a `DictionaryEntry` for each pair.
    internal sealed class Entries<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs) : IDictionaryEnumerator
    {
        KeyValuePair<TKey, TValue> Pair => (KeyValuePair<TKey, TValue>)((IEnumerator)pairs).Current;
        public DictionaryEntry Entry => new DictionaryEntry(Key, Value);
        public object Key => Pair.Key;
        public object Value => Pair.Value;
        public object Current => Entry;
        public bool MoveNext() => pairs.MoveNext();
        public void Reset() => pairs.Reset();
    }
}
