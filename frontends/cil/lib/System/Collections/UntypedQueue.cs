using Terrace;

namespace System.Collections;

public class Queue : ICollection, ICloneable, Cursor.ISource
{
    object[] items = new object[0];
    int head, size, version;

    public Queue() { }
    public Queue(int capacity) => Check.NotNegative(capacity, "capacity");

    public Queue(ICollection source)
    {
        foreach (object item in source ?? throw Fail.Null("col")) Enqueue(item);
    }

    int Cursor.ISource.Version => version;
    int Cursor.ISource.Size => size;
    object Cursor.ISource.At(int index) => At(index);
    object At(int index) => items[Place(index)];

    public virtual int Count => size;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual object Peek() => First();
    public virtual object[] ToArray() => size == 0 ? Array.Empty<object>() : InOrder(size);
    public virtual IEnumerator GetEnumerator() => new Cursor(this);
    public virtual object Clone() => new Queue { items = InOrder(size), size = size };

    int Place(int offset) => offset < items.Length - head ? head + offset : offset - (items.Length - head);

    public virtual void Enqueue(object item)
    {
        if (size == items.Length) (items, head) = (InOrder(Vectors.GrownLength(size, size + 1)), 0);
        items[Place(size++)] = item;
        version++;
    }

    public virtual object Dequeue()
    {
        if (Count == 0) throw Fail.Invalid("Queue empty.");
        object item = First();
        items[head] = null;
        head = Place(1);
        size--;
        version++;
        return item;
    }

    public virtual void Clear()
    {
        items = new object[0];
        head = size = 0;
        version++;
    }

    public virtual bool Contains(object item)
    {
        for (int i = 0; i < size; i++)
            if (item == null ? At(i) == null : At(i) != null && At(i).Equals(item)) return true;
        return false;
    }

    public virtual void CopyTo(Array target, int start)
    {
        Untyped.CheckVector(target, "array");
        Check.NotNegative(start, "index");
        if (target.Length - start < size) throw Fail.Run();
        if (size > 0) Array.Copy(InOrder(size), 0, target, start, size);
    }

    object First() => size > 0 ? At(0) : throw Fail.Invalid("Queue empty.");

    object[] InOrder(int length)
    {
        var all = new object[length];
        for (int i = 0; i < size; i++) all[i] = At(i);
        return all;
    }
}
