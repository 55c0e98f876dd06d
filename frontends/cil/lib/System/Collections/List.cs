namespace System.Collections.Generic;

public class List<T>
{
    T[] items; int count;
    public List() : this(0) { }
    public List(int capacity) => items = new T[capacity];
    public int Count => count;
    public T this[int index] => items[index];
    public void Add(T item) { if (count == items.Length) { var more = new T[2 * count + 4]; Terrace.Vectors.Copy(items, 0, more, 0, count); items = more; } items[count++] = item; }
    public T[] ToArray() { var all = new T[count]; Terrace.Vectors.Copy(items, 0, all, 0, count); return all; }
}
