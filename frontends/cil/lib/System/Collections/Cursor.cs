namespace System.Collections;

/// The enumerator of the collections of objects.
internal class Cursor(Cursor.ISource source) : IEnumerator, ICloneable
{
    internal interface ISource
    {
        int Version { get; }
        int Size { get; }
        object At(int index);
    }

    readonly int version = source.Version;
    int next;
    bool hasEnded;
    object current;

    public object Current => next > 0 && !hasEnded ? current : throw NoCurrent(hasEnded);

    protected virtual Exception NoCurrent(bool hasEnded) => Fail.NoCurrent(hasEnded);
    Exception Modified() => source is Stack or Queue ? Fail.ModifiedSince() : Fail.Modified();

    public bool MoveNext()
    {
        if (version != source.Version) throw Modified();
        hasEnded = next >= source.Size;
        current = hasEnded ? null : source.At(next++);
        return !hasEnded;
    }

    public void Reset()
    {
        if (version != source.Version) throw Modified();
        next = 0;
        hasEnded = false;
    }

    public object Clone() => MemberwiseClone();
}
