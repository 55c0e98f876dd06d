using Terrace;

namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
{
    readonly SearchTree<TKey, TValue> tree;
    KeyCollection keys;
    ValueCollection values;

    public SortedDictionary() : this((IComparer<TKey>)null) { }
    public SortedDictionary(IComparer<TKey> comparer) => tree = new SearchTree<TKey, TValue>(comparer);
    public SortedDictionary(IDictionary<TKey, TValue> source) : this(source, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> source, IComparer<TKey> comparer) : this(comparer)
    {
        Check.NotNull(source, "dictionary");
        foreach (var pair in source) Add(pair.Key, pair.Value);
    }

    public int Count => tree.count;
    public IComparer<TKey> Comparer => tree.comparer ?? Comparer<TKey>.Default;
    public KeyCollection Keys => keys ??= new KeyCollection(this);
    public ValueCollection Values => values ??= new ValueCollection(this);

    public TValue this[TKey key]
    {
        get => (tree.Find(Given(key)) ?? throw Fail.MissingKey(key.ToString())).value;
        set
        {
            if (tree.FindOrAdd(Given(key), value) is { } node) node.value = value;
        }
    }

    static TKey Given(TKey key) => key ?? throw Fail.Null("key");

    public void Add(TKey key, TValue value)
    {
        if (tree.FindOrAdd(Given(key), value) != null)
            throw Fail.DuplicateKey(new KeyValuePair<TKey, TValue>(key, value).ToString());
    }

    public bool ContainsKey(TKey key) => tree.Find(Given(key)) != null;
    public bool Remove(TKey key) => tree.Remove(Given(key));
    public void Clear() => tree.Clear();

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = tree.Find(Given(key));
        value = node == null ? default : node.value;
        return node != null;
    }

    public bool ContainsValue(TValue value)
    {
        foreach (var pair in this)
            if (Equality.Equal(pair.Value, value)) return true;
        return false;
    }

    public Enumerator GetEnumerator() => new Enumerator(new(tree));
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Count == 0 ? Vectors.NoItems<KeyValuePair<TKey, TValue>>() : GetEnumerator();

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Has(pair);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) => Has(pair) && Remove(pair.Key);
    bool Has(KeyValuePair<TKey, TValue> pair) => TryGetValue(pair.Key, out TValue value) && Equality.Equal(value, pair.Value);

    public void CopyTo(KeyValuePair<TKey, TValue>[] target, int start)
    {
        Check.SetRoom(target, start, Count, "index");
        foreach (var pair in this) target[start++] = pair;
    }

    ICollection IDictionary.Keys => Keys;
    ICollection IDictionary.Values => Values;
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

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        SearchTree<TKey, TValue>.Walk walk;

        internal Enumerator(SearchTree<TKey, TValue>.Walk walk) => this.walk = walk;

        public KeyValuePair<TKey, TValue> Current => walk.current;
        public bool MoveNext() => walk.MoveNext();
        public void Dispose() { }

        internal KeyValuePair<TKey, TValue> Checked => walk.Checked;
        internal Enumerator Restarted() => new Enumerator(walk.Restarted());
        object IEnumerator.Current => Checked;
        DictionaryEntry IDictionaryEnumerator.Entry => new DictionaryEntry(Checked.Key, Checked.Value);
        object IDictionaryEnumerator.Key => Checked.Key;
        object IDictionaryEnumerator.Value => Checked.Value;
        void IEnumerator.Reset() => this = Restarted();
    }
}
