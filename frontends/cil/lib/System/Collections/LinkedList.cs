using Terrace;

namespace System.Collections.Generic;

public sealed class LinkedListNode<T>(T value)
{
    internal LinkedList<T> list;
    internal LinkedListNode<T> next, previous;

    public T Value { get; set; } = value;
    public LinkedList<T> List => list;
    public LinkedListNode<T> Next => next;
    public LinkedListNode<T> Previous => previous;
}

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    LinkedListNode<T> first, last;
    int count;
    int version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> source)
    {
        Check.NotNull(source, "collection");
        foreach (T item in source) AddLast(item);
    }

    public int Count => count;
    public LinkedListNode<T> First => first;
    public LinkedListNode<T> Last => last;

    public LinkedListNode<T> AddFirst(T item) => Link(null, first, new(item));
    public LinkedListNode<T> AddLast(T item) => Link(last, null, new(item));
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T item) => Link(Own(node), node.next, new(item));
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T item) => Link(Own(node).previous, node, new(item));
    public void AddFirst(LinkedListNode<T> added) => Link(null, first, Loose(added));
    public void AddLast(LinkedListNode<T> added) => Link(last, null, Loose(added));
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> added) => Link(Own(node), node.next, Loose(added));
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> added) => Link(Own(node).previous, node, Loose(added));
    public void Remove(LinkedListNode<T> node) => Unlink(Own(node));
    public void RemoveFirst() => Unlink(first ?? throw Fail.Invalid("The LinkedList is empty."));
    public void RemoveLast() => Unlink(last ?? throw Fail.Invalid("The LinkedList is empty."));
    public bool Contains(T item) => Find(item) != null;

    public bool Remove(T item)
    {
        var node = Find(item);
        if (node != null) Unlink(node);
        return node != null;
    }

    public void Clear()
    {
        while (first != null) Unlink(first);
        version++;
    }

    public LinkedListNode<T> Find(T item)
    {
        var node = first;
        while (node != null && !Equality.Equal(node.Value, item)) node = node.next;
        return node;
    }

    public LinkedListNode<T> FindLast(T item)
    {
        var node = last;
        while (node != null && !Equality.Equal(node.Value, item)) node = node.previous;
        return node;
    }

    public void CopyTo(T[] target, int start)
    {
        Check.NotNull(target, "array");
        Check.NotNegative(start, "index");
        if (start > target.Length) throw Fail.Range("index", start, "Must be less than or equal to the size of the collection.");
        if (target.Length - start < count)
            throw new ArgumentException("Insufficient space in the target location to copy the information.");
        for (var node = first; node != null; node = node.next) target[start++] = node.Value;
    }

    LinkedListNode<T> Own(LinkedListNode<T> node) =>
        (node ?? throw Fail.Null("node")).list == this ? node
        : throw Fail.Invalid("The LinkedList node does not belong to current LinkedList.");

    static LinkedListNode<T> Loose(LinkedListNode<T> node) =>
        (node ?? throw Fail.Null("node")).list == null ? node
        : throw Fail.Invalid("The LinkedList node already belongs to a LinkedList.");

    LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> next, LinkedListNode<T> node)
    {
        node.list = this;
        Join(previous, node);
        Join(node, next);
        count++;
        version++;
        return node;
    }

    void Unlink(LinkedListNode<T> node)
    {
        Join(node.previous, node.next);
        node.list = null;
        node.next = node.previous = null;
        count--;
        version++;
    }

    void Join(LinkedListNode<T> previous, LinkedListNode<T> next)
    {
        if (previous == null) first = next;
        else previous.next = next;
        if (next == null) last = previous;
        else next.previous = previous;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => count == 0 ? Vectors.NoItems<T>() : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    void ICollection<T>.Add(T item) => AddLast(item);
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(this, target, start, "array");

    public struct Enumerator : IEnumerator<T>
    {
        readonly LinkedList<T> owner;
        readonly int version;
        LinkedListNode<T> next;
        bool hasCurrent;
        T current;

        internal Enumerator(LinkedList<T> owner)
        {
            this.owner = owner;
            version = owner.version;
            next = owner.first;
        }

        public T Current => current;
        object IEnumerator.Current => hasCurrent ? current : throw Fail.NoCurrent();
        public void Dispose() { }

        public bool MoveNext()
        {
            if (version != owner.version) throw Fail.ModifiedSince();
            if (next == null) return hasCurrent = false;
            current = next.Value;
            next = next.next;
            return hasCurrent = true;
        }

        void IEnumerator.Reset() => this = version == owner.version ? new Enumerator(owner) : throw Fail.ModifiedSince();
    }
}
