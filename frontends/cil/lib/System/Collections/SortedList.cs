using Terrace;

namespace System.Collections.Generic;

public class SortedList<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
{
    readonly List<TKey> keys = new List<TKey>();
    readonly List<TValue> values = new List<TValue>();
    readonly IComparer<TKey> comparer;
    IList<TKey> keyView;
    IList<TValue> valueView;
    int version;

    public SortedList() { }
    public SortedList(int capacity) => Capacity = capacity >= 0 ? capacity : throw Fail.Negative("capacity", capacity);
    public SortedList(IComparer<TKey> comparer) => this.comparer = Comparers.OrNull(comparer);
    public SortedList(int capacity, IComparer<TKey> comparer) : this(comparer) => Capacity = capacity;
    public SortedList(IDictionary<TKey, TValue> source) : this(source, null) { }

    public SortedList(IDictionary<TKey, TValue> source, IComparer<TKey> comparer)
        : this((source ?? throw Fail.Null("dictionary")).Count, comparer)
    {
        // In order, so that each goes at the end.
        var pairs = new List<KeyValuePair<TKey, TValue>>(source);
        pairs.Sort((left, right) => Comparers.Compare(comparer, left.Key, right.Key));
        foreach (var pair in pairs) Add(pair.Key, pair.Value);
    }

    public int Count => keys.Count;
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public IList<TKey> Keys => keyView ??= new View<TKey>(this, keys, key => IndexOfKey(key));
    public IList<TValue> Values => valueView ??= new View<TValue>(this, values, IndexOfValue);

    public int Capacity
    {
        get => keys.Capacity;
        set => keys.Capacity = values.Capacity =
            value >= Count ? value : throw Fail.Range("value", value, "capacity was less than the current size.");
    }

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Fail.MissingKey(key.ToString());
        set
        {
            int index = Search(key);
            if (index < 0) Insert(~index, key, value);
            else values[index] = value;
            version++;
        }
    }

    int Search(TKey key) => keys.BinarySearch(key ?? throw Fail.Null("key"), comparer);
    int Checked(int index) => (uint)index < (uint)Count ? index : throw Fail.Range("index", index, Fail.IndexText);
    KeyValuePair<TKey, TValue> PairAt(int index) => new KeyValuePair<TKey, TValue>(keys[index], values[index]);

    void Insert(int index, TKey key, TValue value)
    {
        keys.Insert(index, key);
        values.Insert(index, value);
        version++;
    }

    public void Add(TKey key, TValue value) =>
        Insert(Search(key) is < 0 and int index ? ~index : throw Fail.DuplicateKey(key.ToString(), "key"), key, value);

    public int IndexOfKey(TKey key) => Search(key) is >= 0 and int index ? index : -1;
    public int IndexOfValue(TValue value) => values.IndexOf(value);
    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => values.Contains(value);

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? values[index] : default;
        return index >= 0;
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        keys.RemoveAt(Checked(index));
        values.RemoveAt(index);
        version++;
    }

    public void Clear()
    {
        keys.Clear();
        values.Clear();
        version++;
    }

    public void TrimExcess()
    {
        keys.TrimExcess();
        values.TrimExcess();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        Count == 0 ? Vectors.NoItems<KeyValuePair<TKey, TValue>>() : new Enumerator<KeyValuePair<TKey, TValue>>(this, PairAt);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Has(pair);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) => Has(pair) && Remove(pair.Key);
    bool Has(KeyValuePair<TKey, TValue> pair) => TryGetValue(pair.Key, out TValue value) && Equality.Equal(value, pair.Value);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] target, int start)
    {
        Check.NotNull(target, "array");
        if ((uint)start > (uint)target.Length) throw Fail.Range("arrayIndex", start, Fail.PositionText);
        Check.Room(target, start, Count);
        foreach (var pair in this) target[start++] = pair;
    }

    ICollection IDictionary.Keys => (ICollection)Keys;
    ICollection IDictionary.Values => (ICollection)Values;
    bool IDictionary.IsFixedSize => false;
    bool IDictionary.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyPairs(this, target, start, "array");
    void IDictionary.Add(object key, object value) => Add(Untyped.Key<TKey>(key, "'"), Untyped.Value<TValue>(value, quote: "'"));
    bool IDictionary.Contains(object key) => Untyped.IsKey<TKey>(key) && ContainsKey((TKey)key);
    void IDictionary.Remove(object key) => _ = Untyped.IsKey<TKey>(key) && Remove((TKey)key);
    IDictionaryEnumerator IDictionary.GetEnumerator() => new Untyped.Entries<TKey, TValue>(GetEnumerator());

    object IDictionary.this[object key]
    {
        get => Untyped.IsKey<TKey>(key) && TryGetValue((TKey)key, out TValue value) ? value : null;
        set => this[Untyped.Key<TKey>(key, "'")] = Untyped.Value<TValue>(value, quote: "'");
    }

    sealed class Enumerator<T>(SortedList<TKey, TValue> owner, Func<int, T> itemAt) : IEnumerator<T>
    {
        readonly int version = owner.version;
        int next;

        public T Current { get; private set; }
        object IEnumerator.Current => next > 0 ? Current : throw Fail.NoCurrent();
        public void Dispose() { }

        public bool MoveNext()
        {
            if (version != owner.version) throw Fail.ModifiedSince();
            next = (uint)next < (uint)owner.Count ? next + 1 : -1;
            Current = next > 0 ? itemAt(next - 1) : default;
            return next > 0;
        }

        public void Reset()
        {
            if (version != owner.version) throw Fail.ModifiedSince();
            next = 0;
            Current = default;
        }
    }

    sealed class View<T>(SortedList<TKey, TValue> owner, List<T> items, Func<T, int> indexOf) : IList<T>, ICollection
    {
        static Exception Refusal() =>
            new NotSupportedException("This operation is not supported on SortedList nested types because they require "
                + "modifying the original SortedList.");

        public T this[int index]
        {
            get => items[owner.Checked(index)];
            set => throw (ReferenceEquals(this, owner.keyView) ? Fail.ViewIsReadOnly("key") : Refusal());
        }

        public int Count => items.Count;
        public bool IsReadOnly => true;
        public bool IsSynchronized => false;
        public object SyncRoot => owner;
        public int IndexOf(T item) => indexOf(item);
        public bool Contains(T item) => indexOf(item) >= 0;
        public void CopyTo(T[] target, int start) => items.CopyTo(target, start);
        public void CopyTo(Array target, int start) => ((ICollection)items).CopyTo(target, start);
        public IEnumerator<T> GetEnumerator() => Count == 0 ? Vectors.NoItems<T>() : new Enumerator<T>(owner, i => items[i]);
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        public void Add(T item) => throw Refusal();
        public void Clear() => throw Refusal();
        public void Insert(int index, T item) => throw Refusal();
        public bool Remove(T item) => throw Refusal();
        public void RemoveAt(int index) => throw Refusal();
    }
}
