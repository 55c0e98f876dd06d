using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class ReadOnlyDictionary<TKey, TValue>(IDictionary<TKey, TValue> dictionary) :
    IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary
{
    KeyCollection keys;
    ValueCollection values;

    protected IDictionary<TKey, TValue> Dictionary { get; } = dictionary ?? throw Fail.Null("dictionary");

    public int Count => Dictionary.Count;
    public TValue this[TKey key] => Dictionary[key];
    public KeyCollection Keys => keys ??= new KeyCollection(Dictionary.Keys);
    public ValueCollection Values => values ??= new ValueCollection(Dictionary.Values);
    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => Dictionary[key];
        set => throw Fail.ReadOnly();
    }

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Fail.ReadOnly();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Fail.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Dictionary.Contains(pair);
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => throw Fail.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) => throw Fail.ReadOnly();
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw Fail.ReadOnly();

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] target, int start) =>
        Dictionary.CopyTo(target, start);

    object IDictionary.this[object key]
    {
        get => Untyped.IsKey<TKey>(key) && TryGetValue((TKey)key, out TValue value) ? value : null;
        set => throw Fail.ReadOnly();
    }

    ICollection IDictionary.Keys => Keys;
    ICollection IDictionary.Values => Values;
    bool IDictionary.IsFixedSize => true;
    bool IDictionary.IsReadOnly => true;
    bool IDictionary.Contains(object key) => Untyped.IsKey<TKey>(key) && ContainsKey((TKey)key);
    void IDictionary.Add(object key, object value) => throw Fail.ReadOnly();
    void IDictionary.Remove(object key) => throw Fail.ReadOnly();
    void IDictionary.Clear() => throw Fail.ReadOnly();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => Dictionary is ICollection inner ? inner.SyncRoot : this;
    void ICollection.CopyTo(Array target, int start) => Untyped.CopyPairs(Dictionary, target, Start(target, start));
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable)Dictionary).GetEnumerator();

    IDictionaryEnumerator IDictionary.GetEnumerator() =>
        Dictionary is IDictionary inner ? inner.GetEnumerator() : new Untyped.Entries<TKey, TValue>(GetEnumerator());

    static int Start(Array target, int start)
    {
        Untyped.CheckVector(target);
        Check.NotNegative(start, "index");
        return start <= target.Length ? start
            : throw Fail.Bound("index", start, "less than or equal to '" + target.Length.ToString() + "'");
    }

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>, ICollection
    {
        readonly ICollection<TKey> items;

        internal KeyCollection(ICollection<TKey> items) => this.items = items ?? throw Fail.Null("collection");

        public int Count => items.Count;
        public void CopyTo(TKey[] target, int start) => items.CopyTo(target, start);
        public IEnumerator<TKey> GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable)items).GetEnumerator();
        bool ICollection<TKey>.IsReadOnly => true;
        bool ICollection<TKey>.Contains(TKey item) => items.Contains(item);
        void ICollection<TKey>.Add(TKey item) => throw Fail.ReadOnly();
        void ICollection<TKey>.Clear() => throw Fail.ReadOnly();
        bool ICollection<TKey>.Remove(TKey item) => throw Fail.ReadOnly();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => items is ICollection inner ? inner.SyncRoot : this;
        void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(items, target, Start(target, start));
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>, ICollection
    {
        readonly ICollection<TValue> items;

        internal ValueCollection(ICollection<TValue> items) => this.items = items ?? throw Fail.Null("collection");

        public int Count => items.Count;
        public void CopyTo(TValue[] target, int start) => items.CopyTo(target, start);
        public IEnumerator<TValue> GetEnumerator() => items.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable)items).GetEnumerator();
        bool ICollection<TValue>.IsReadOnly => true;
        bool ICollection<TValue>.Contains(TValue item) => items.Contains(item);
        void ICollection<TValue>.Add(TValue item) => throw Fail.ReadOnly();
        void ICollection<TValue>.Clear() => throw Fail.ReadOnly();
        bool ICollection<TValue>.Remove(TValue item) => throw Fail.ReadOnly();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => items is ICollection inner ? inner.SyncRoot : this;
        void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(items, target, Start(target, start));
    }
}
