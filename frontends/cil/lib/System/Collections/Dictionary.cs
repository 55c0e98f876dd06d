using System.Runtime.CompilerServices;
using Terrace;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
{
    HashTable<TKey, TValue> table;
    KeyCollection keys;
    ValueCollection values;

    public Dictionary() { }
    public Dictionary(int capacity) : this(capacity, null) { }
    public Dictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }
    public Dictionary(IDictionary<TKey, TValue> source) : this(source, null) { }

    public Dictionary(int capacity, IEqualityComparer<TKey> comparer)
    {
        if (capacity < 0) throw Fail.Range("capacity");
        if (capacity > 0) table.Resize(capacity);
        table.comparer = Comparers.OrNull(comparer);
    }

    public Dictionary(IDictionary<TKey, TValue> source, IEqualityComparer<TKey> comparer)
        : this((source ?? throw Fail.Null("dictionary")).Count, comparer)
    {
        foreach (var pair in source) Add(pair.Key, pair.Value);
    }

    public int Count => table.count;
    public IEqualityComparer<TKey> Comparer => table.comparer ?? EqualityComparer<TKey>.Default;
    public KeyCollection Keys => keys ??= new KeyCollection(this);
    public ValueCollection Values => values ??= new ValueCollection(this);

    public TValue this[TKey key]
    {
        get
        {
            int index = Find(key);
            if (index < 0) throw Missing(key);
            return table.entries[index].value;
        }
        set
        {
            int index = FindOrAdd(key, value);
            if (index >= 0) table.entries[index].value = value;
        }
    }

    int Find(TKey key) => key == null ? throw Fail.Null("key") : table.Find(key);
    int FindOrAdd(TKey key, TValue value) => key == null ? throw Fail.Null("key") : table.FindOrAdd(key, value);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Exception Missing(TKey key) => Fail.MissingKey(key.ToString());

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Exception Duplicate(TKey key) => Fail.DuplicateKey(key.ToString());

    public void Add(TKey key, TValue value)
    {
        if (FindOrAdd(key, value) >= 0) throw Duplicate(key);
    }

    public bool TryAdd(TKey key, TValue value) => FindOrAdd(key, value) < 0;
    public bool ContainsKey(TKey key) => Find(key) >= 0;
    public bool Remove(TKey key) => key == null ? throw Fail.Null("key") : table.Remove(key);
    public void Clear() => table.Clear();

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index >= 0 ? table.entries[index].value : default;
        return index >= 0;
    }

    public bool ContainsValue(TValue value)
    {
        for (int i = 0; i < table.end; i++)
            if (table.IsUsed(i) && Equality.Equal(table.entries[i].value, value)) return true;
        return false;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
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

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] target, int start)
    {
        Check.Room(target, start, Count);
        foreach (var pair in this) target[start++] = pair;
    }

    ICollection IDictionary.Keys => Keys;
    ICollection IDictionary.Values => Values;
    bool IDictionary.IsFixedSize => false;
    bool IDictionary.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyPairs(this, target, start);
    void IDictionary.Add(object key, object value) => Add(Untyped.Key<TKey>(key), Untyped.Value<TValue>(value));
    bool IDictionary.Contains(object key) => Untyped.IsKey<TKey>(key) && ContainsKey((TKey)key);
    void IDictionary.Remove(object key) => _ = Untyped.IsKey<TKey>(key) && Remove((TKey)key);
    IDictionaryEnumerator IDictionary.GetEnumerator() => new Untyped.Entries<TKey, TValue>(GetEnumerator());

    object IDictionary.this[object key]
    {
        get => Untyped.IsKey<TKey>(key) && TryGetValue((TKey)key, out TValue value) ? value : null;
        set => this[Untyped.Key<TKey>(key)] = Untyped.Value<TValue>(value);
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        readonly Dictionary<TKey, TValue> owner;
        readonly int version;
        int next;
        KeyValuePair<TKey, TValue> current;

        internal Enumerator(Dictionary<TKey, TValue> owner)
        {
            this.owner = owner;
            version = owner.table.version;
        }

        public KeyValuePair<TKey, TValue> Current => current;
        public void Dispose() { }

        public bool MoveNext()
        {
            if (!owner.table.Advance(ref next, version))
            {
                current = default;
                return false;
            }
            ref var entry = ref owner.table.entries[next - 1];
            current = new KeyValuePair<TKey, TValue>(entry.key, entry.value);
            return true;
        }

        internal KeyValuePair<TKey, TValue> Checked => next > 0 ? current : throw Fail.NoCurrent();
        internal Enumerator Restarted() => version == owner.table.version ? new Enumerator(owner) : throw Fail.Modified();
        object IEnumerator.Current => Checked;
        DictionaryEntry IDictionaryEnumerator.Entry => new DictionaryEntry(Checked.Key, Checked.Value);
        object IDictionaryEnumerator.Key => Checked.Key;
        object IDictionaryEnumerator.Value => Checked.Value;
        void IEnumerator.Reset() => this = Restarted();
    }
}
