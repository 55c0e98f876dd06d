using Terrace;

namespace System.Collections.Generic;

public class Stack<T> : IReadOnlyCollection<T>, ICollection
{
    T[] items;
    int count;
    int version;

    public Stack() => items = new T[0];
    public Stack(int capacity) => items = new T[capacity >= 0 ? capacity : throw Fail.Negative("capacity", capacity)];
    public Stack(IEnumerable<T> source) => items = new List<T>(source).Surrender(out count);

    public int Count => count;

    public void Push(T item)
    {
        if (count == items.Length) items = Vectors.Resized(items, count, Vectors.GrownLength(count, count + 1));
        items[count++] = item;
        version++;
    }

    public T Peek() => count > 0 ? items[count - 1] : throw Fail.Invalid("Stack empty.");

    public T Pop()
    {
        T item = Peek();
        items[--count] = default;
        version++;
        return item;
    }

    public void Clear()
    {
        Vectors.Clear(items, 0, count);
        count = 0;
        version++;
    }

    public bool Contains(T item) => count > 0 && Array.LastIndexOf(items, item, count - 1) >= 0;

    public void TrimExcess()
    {
        if (count < (int)(items.Length * 0.9)) items = Vectors.Resized(items, count, count);
    }

    public T[] ToArray()
    {
        T[] all = count == 0 ? Array.Empty<T>() : Vectors.Resized(items, count, count);
        Vectors.Reverse(all, 0, count);
        return all;
    }

    public void CopyTo(T[] target, int start)
    {
        Check.StackRoom(target, start, count);
        for (int i = count - 1; i >= 0; i--) target[start++] = items[i];
    }

    void ICollection.CopyTo(Array target, int start)
    {
        Untyped.CheckVector(target, "array");
        Check.StackRoom(target, start, count);
        Untyped.Copy(ToArray(), count, target, start, "array");
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Vectors.NoItems<T>() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public struct Enumerator : IEnumerator<T>
    {
        readonly Stack<T> owner;
        readonly int version;
        int left;
        T current;

        internal Enumerator(Stack<T> owner)
        {
            this.owner = owner;
            version = owner.version;
            left = owner.count;
        }

        public T Current => current;
        object IEnumerator.Current => Current;
        public void Dispose() => left = 0;

        public bool MoveNext()
        {
            if (version != owner.version) throw Fail.ModifiedSince();
            bool goesOn = left > 0;
            current = goesOn ? owner.items[--left] : default;
            return goesOn;
        }

        void IEnumerator.Reset() => this = version == owner.version ? new Enumerator(owner) : throw Fail.ModifiedSince();
    }
}
