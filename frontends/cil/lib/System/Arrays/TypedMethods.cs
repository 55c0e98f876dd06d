using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using Terrace;

namespace System;

public abstract partial class Array
{
    static class Shared<T>
    {
        internal static T[] empty;
    }

    static int LengthOf(Array array, string name = "array") => (array ?? throw Fail.Null(name)).length;

    internal static void CheckForward(int start, int count, int length)
    {
        if ((uint)start > (uint)length) throw Fail.Position("startIndex");
        if ((uint)count > (uint)(length - start)) throw Fail.Count();
    }

    internal static void CheckBackward(int start, int count, int length)
    {
        if (length == 0 ? start != -1 : (uint)start >= (uint)length) throw Fail.Index("startIndex");
        if (count < 0 || count > start + 1) throw Fail.Count();
    }

    static void CheckLastIndexOf(Array array, int start, int count) =>
        CheckBackward(LengthOf(array) == 0 && start == 0 ? -1 : start, count, array.length);

    static void CheckSort(Array keys, Array items, int index, int count)
    {
        Check.Run(index, count, LengthOf(keys, "keys"), "length");
        if (items != null) Check.Run(index, count, items.length);
    }

    public static T[] Empty<T>() => Shared<T>.empty ??= new T[0];
    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new ReadOnlyCollection<T>(array ?? throw Fail.Null("array"));

    public static void Resize<T>(ref T[] array, int size)
    {
        if (size < 0) throw Fail.Negative("newSize");
        T[] old = array;
        if (old == null) array = new T[size];
        else if (old.Length != size) array = Vectors.Resized(old, old.Length < size ? old.Length : size, size);
    }

    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, LengthOf(array));

    public static void Fill<T>(T[] array, T value, int start, int count)
    {
        CheckForward(start, count, LengthOf(array));
        for (int i = start; i < start + count; i++) array[i] = value;
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        var converted = new TOutput[LengthOf(array)];
        Check.NotNull(converter, "converter");
        for (int i = 0; i < array.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        Check.NotNull(array, "array");
        Check.NotNull(action, "action");
        foreach (T item in array) action(item);
    }

    public static int IndexOf<T>(T[] array, T item) => Vectors.IndexOf(array, item, 0, LengthOf(array));
    public static int IndexOf<T>(T[] array, T item, int start) => IndexOf(array, item, start, LengthOf(array) - start);

    public static int IndexOf<T>(T[] array, T item, int start, int count)
    {
        CheckForward(start, count, LengthOf(array));
        return Vectors.IndexOf(array, item, start, count);
    }

    public static int LastIndexOf<T>(T[] array, T item) => LastIndexOf(array, item, LengthOf(array) - 1);

    public static int LastIndexOf<T>(T[] array, T item, int start) =>
        LastIndexOf(array, item, start, LengthOf(array) == 0 ? 0 : start + 1);

    public static int LastIndexOf<T>(T[] array, T item, int start, int count)
    {
        CheckLastIndexOf(array, start, count);
        for (int i = start; i > start - count; i--)
            if (Equality.Equal(array[i], item)) return i;
        return -1;
    }

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static T Find<T>(T[] array, Predicate<T> match) => FindIndex(array, match) is >= 0 and int i ? array[i] : default;

    public static T FindLast<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, match) is >= 0 and int i ? array[i] : default;

    public static bool TrueForAll<T>(T[] array, Predicate<T> match)
    {
        Check.NotNull(array, "array");
        Check.NotNull(match, "match");
        foreach (T item in array)
            if (!match(item)) return false;
        return true;
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match)
    {
        Check.NotNull(array, "array");
        Check.NotNull(match, "match");
        var found = new List<T>();
        foreach (T item in array)
            if (match(item)) found.Add(item);
        return found.ToArray();
    }

    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);

    public static int FindIndex<T>(T[] array, int start, Predicate<T> match) =>
        FindIndex(array, start, LengthOf(array) - start, match);

    public static int FindIndex<T>(T[] array, int start, int count, Predicate<T> match)
    {
        CheckForward(start, count, LengthOf(array));
        Check.NotNull(match, "match");
        for (int i = start; i < start + count; i++)
            if (match(array[i])) return i;
        return -1;
    }

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) => FindLastIndex(array, LengthOf(array) - 1, match);
    public static int FindLastIndex<T>(T[] array, int start, Predicate<T> match) => FindLastIndex(array, start, start + 1, match);

    public static int FindLastIndex<T>(T[] array, int start, int count, Predicate<T> match)
    {
        Check.NotNull(array, "array");
        Check.NotNull(match, "match");
        CheckBackward(start, count, array.Length);
        for (int i = start; i > start - count; i--)
            if (match(array[i])) return i;
        return -1;
    }

    public static int BinarySearch<T>(T[] array, T item) => BinarySearch(array, item, null);
    public static int BinarySearch<T>(T[] array, int index, int count, T item) => BinarySearch(array, index, count, item, null);

    public static int BinarySearch<T>(T[] array, T item, IComparer<T> comparer) =>
        Sorting.Search(array, 0, LengthOf(array), item, comparer);

    public static int BinarySearch<T>(T[] array, int index, int count, T item, IComparer<T> comparer)
    {
        Check.Run(index, count, LengthOf(array), "length");
        return Sorting.Search(array, index, count, item, comparer);
    }

    public static void Sort<T>(T[] array) => Sort(array, 0, LengthOf(array));
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, LengthOf(array), comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => Sorting.ByComparison(array, LengthOf(array), comparison);

    public static void Sort<T>(T[] array, int index, int count) =>
        Sort(array ?? throw Fail.Null("array"), (Nothing[])null, index, count);

    public static void Sort<T>(T[] array, int index, int count, IComparer<T> comparer) =>
        Sort(array ?? throw Fail.Null("array"), (Nothing[])null, index, count, comparer);

    public static void Sort<TKey, TItem>(TKey[] keys, TItem[] items) => Sort(keys, items, 0, LengthOf(keys, "keys"));

    public static void Sort<TKey, TItem>(TKey[] keys, TItem[] items, IComparer<TKey> comparer) =>
        Sort(keys, items, 0, LengthOf(keys, "keys"), comparer);

    public static void Sort<TKey, TItem>(TKey[] keys, TItem[] items, int index, int count)
    {
        CheckSort(keys, items, index, count);
        Sorting.ByDefault(keys, items, index, count);
    }

    public static void Sort<TKey, TItem>(TKey[] keys, TItem[] items, int index, int count, IComparer<TKey> comparer)
    {
        CheckSort(keys, items, index, count);
        Sorting.ByComparer(keys, items, index, count, comparer);
    }
}
