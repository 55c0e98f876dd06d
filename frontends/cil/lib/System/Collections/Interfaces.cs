namespace System.Collections;

public interface IEnumerable
{
    IEnumerator GetEnumerator();
}

public interface IEnumerator
{
    object Current { get; }
    bool MoveNext();
    void Reset();
}

public interface ICollection : IEnumerable
{
    int Count { get; }
    bool IsSynchronized { get; }
    object SyncRoot { get; }
    void CopyTo(Array target, int start);
}

public interface IList : ICollection
{
    object this[int index] { get; set; }
    bool IsFixedSize { get; }
    bool IsReadOnly { get; }
    int Add(object item);
    void Clear();
    bool Contains(object item);
    int IndexOf(object item);
    void Insert(int index, object item);
    void Remove(object item);
    void RemoveAt(int index);
}

public interface IDictionary : ICollection
{
    object this[object key] { get; set; }
    ICollection Keys { get; }
    ICollection Values { get; }
    bool IsFixedSize { get; }
    bool IsReadOnly { get; }
    void Add(object key, object value);
    void Clear();
    bool Contains(object key);
    new IDictionaryEnumerator GetEnumerator();
    void Remove(object key);
}

public interface IDictionaryEnumerator : IEnumerator
{
    DictionaryEntry Entry { get; }
    object Key { get; }
    object Value { get; }
}

public interface IComparer
{
    int Compare(object left, object right);
}

public interface IEqualityComparer
{
    bool Equals(object left, object right);
    int GetHashCode(object value);
}

public struct DictionaryEntry(object key, object value)
{
    public object Key { get; set; } = key;
    public object Value { get; set; } = value;

    public override string ToString() => "[" + Key + ", " + Value + "]";
}
