using Terrace;

namespace System.Collections.Generic;

public class Queue<T> : IReadOnlyCollection<T>, ICollection
{
    T[] ring;
    int head;
    int count;
    int version;

    public Queue() => ring = new T[0];
    public Queue(int capacity) => ring = new T[capacity >= 0 ? capacity : throw Fail.Negative("capacity", capacity)];
    public Queue(IEnumerable<T> source) => ring = new List<T>(source).Surrender(out count);

    public int Count => count;

    int Place(int offset) => offset < ring.Length - head ? head + offset : offset - (ring.Length - head);

    public void Enqueue(T item)
    {
        if (count == ring.Length) Resize(checked(count + (count < 4 ? 4 : count)));
        ring[Place(count)] = item;
        count++;
        version++;
    }

    public T Peek() => count > 0 ? ring[head] : throw Fail.Invalid("Queue empty.");

    public T Dequeue()
    {
        T item = Peek();
        ring[head] = default;
        head = Place(1);
        count--;
        version++;
        return item;
    }

    public void Clear()
    {
        for (int i = 0; i < count; i++) ring[Place(i)] = default;
        head = count = 0;
        version++;
    }

    public bool Contains(T item)
    {
        for (int i = 0; i < count; i++)
            if (Equality.Equal(ring[Place(i)], item)) return true;
        return false;
    }

    public void TrimExcess()
    {
        if (count < (int)(ring.Length * 0.9)) Resize(count);
    }

    void Resize(int capacity)
    {
        ring = Unroll(new T[capacity], 0);
        head = 0;
        version++;
    }

    T[] Unroll(T[] target, int start)
    {
        int first = count < ring.Length - head ? count : ring.Length - head;
        Vectors.Copy(ring, head, target, start, first);
        Vectors.Copy(ring, 0, target, start + first, count - first);
        return target;
    }

    public T[] ToArray() => count == 0 ? Array.Empty<T>() : Unroll(new T[count], 0);

    public void CopyTo(T[] target, int start)
    {
        Check.QueueRoom(target, start, count, "arrayIndex");
        Unroll(target, start);
    }

    void ICollection.CopyTo(Array target, int start)
    {
        Untyped.CheckVector(target, "array");
        Check.QueueRoom(target, start, count, "index");
        if (count > 0) Untyped.Copy(ToArray(), count, target, start);
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Vectors.NoItems<T>() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    public struct Enumerator : IEnumerator<T>
    {
        readonly Queue<T> owner;
        readonly int version;
        int next;
        T current;

        internal Enumerator(Queue<T> owner)
        {
            this.owner = owner;
            version = owner.version;
        }

        public T Current => current;
        object IEnumerator.Current => Current;

        public void Dispose()
        {
            next = -1;
            current = default;
        }

        public bool MoveNext()
        {
            if (version != owner.version) throw Fail.Modified();
            if ((uint)next < (uint)owner.count) current = owner.ring[owner.Place(next++)];
            else Dispose();
            return next > 0;
        }

        void IEnumerator.Reset() => this = version == owner.version ? new Enumerator(owner) : throw Fail.Modified();
    }
}
