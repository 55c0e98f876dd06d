using Terrace;

namespace System.Collections;

public class Stack : ICollection, ICloneable, Cursor.ISource
{
    object[] items = new object[0];
    int size, version;

    public Stack() { }
    public Stack(int capacity) => Check.NotNegative(capacity, "initialCapacity");

    public Stack(ICollection source)
    {
        foreach (object item in source ?? throw Fail.Null("col")) Push(item);
    }

    int Cursor.ISource.Version => version;
    int Cursor.ISource.Size => size;
    object Cursor.ISource.At(int index) => At(index);
    object At(int index) => items[size - 1 - index];

    public virtual int Count => size;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual object Peek() => First();
    public virtual object[] ToArray() => size == 0 ? Array.Empty<object>() : InOrder(size);
    public virtual IEnumerator GetEnumerator() => new Cursor(this);
    public virtual object Clone() => new Stack { items = Vectors.Resized(items, size, size), size = size };

    public virtual void Push(object item)
    {
        if (size == items.Length) items = Vectors.Resized(items, size, Vectors.GrownLength(size, size + 1));
        items[size++] = item;
        version++;
    }

    public virtual object Pop()
    {
        object item = First();
        items[--size] = null;
        version++;
        return item;
    }

    public virtual void Clear()
    {
        items = new object[0];
        size = 0;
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
        for (int i = 0; i < size; i++)
            if (target is object[] objects) objects[start + i] = At(i);
            else target.SetValue(At(i), start + i);
    }

    object First() => size > 0 ? At(0) : throw Fail.Invalid("Stack empty.");

    object[] InOrder(int length)
    {
        var all = new object[length];
        for (int i = 0; i < size; i++) all[i] = At(i);
        return all;
    }
}
