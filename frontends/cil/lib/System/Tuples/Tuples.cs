using Terrace;

namespace System;

/// What the last field of a tuple of eight must be.
internal interface ITupleItems
{
    /// As `ToString`, without the parentheses.
    string Text();
}

internal static class Tuples
{
    /// The multiplier is large, so that the points of a grid get different hashes.
    internal static int Mix<T>(this int soFar, T item) => soFar * -1640531535 + Equality.Hash(item);
    internal static int Mix<T>(this int soFar, ref T item) => soFar * -1640531535 + Equality.HashInPlace(ref item);

    internal static Exception WrongType(object tuple) =>
        new ArgumentException("Argument must be of type " + tuple.ClassName() + ".", "other");

    internal static Exception BadRest() =>
        new ArgumentException("The last element of an eight element ValueTuple must be a ValueTuple.");
}
