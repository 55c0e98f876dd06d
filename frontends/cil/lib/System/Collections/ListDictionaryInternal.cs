using System.Collections.Generic;

namespace System.Collections;

/// What `Exception.Data` gives: a few entries, in the order of their adding.
internal sealed class ListDictionaryInternal : IDictionary, Cursor.ISource
{
    readonly List<DictionaryEntry> entries = new();

    public int Version { get; private set; }
    public int Size => entries.Count;
    public object At(int index) => entries[index];

    public int Count => entries.Count;
    public bool IsFixedSize => false;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public ICollection Keys => new View(this, true);
    public ICollection Values => new View(this, false);

    public object this[object key]
    {
        get => Find(key) is >= 0 and var index ? entries[index].Value : null;
        set
        {
            int index = FindToChange(key);
            if (index < 0) entries.Add(new(key, value));
            else entries[index] = new(entries[index].Key, value);
        }
    }

    public void Add(object key, object value)
    {
        if (FindToChange(key) is >= 0 and var index)
            throw new ArgumentException(
                "Item has already been added. Key in dictionary: '" + entries[index].Key + "'  Key being added: '" + key + "'");
        entries.Add(new(key, value));
    }

    public void Remove(object key)
    {
        if (FindToChange(key) is >= 0 and var index) entries.RemoveAt(index);
    }

    public void Clear()
    {
        entries.Clear();
        Version++;
    }

    public bool Contains(object key) => Find(key) >= 0;
    public IDictionaryEnumerator GetEnumerator() => new Entries(this);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public void CopyTo(Array target, int start) => Copy(this, target, start);

    int Find(object key)
    {
        Check.NotNull(key, "key");
        for (int i = 0; i < entries.Count; i++)
            if (entries[i].Key.Equals(key)) return i;
        return -1;
    }

    int FindToChange(object key)
    {
        int index = Find(key);
        Version++;
        return index;
    }

    static void Copy(Cursor.ISource source, Array target, int start)
    {
        Untyped.CheckVector(target);
        Check.NotNegative(start, "index");
        if (target.Length - start < source.Size) throw new ArgumentException(Fail.PositionText, "index");
        for (int i = 0; i < source.Size; i++) target.SetValue(source.At(i), start + i);
    }

    sealed class Entries(Cursor.ISource source) : Cursor(source), IDictionaryEnumerator
    {
        public DictionaryEntry Entry => (DictionaryEntry)Current;
        public object Key => Entry.Key;
        public object Value => Entry.Value;
        protected override Exception NoCurrent(bool hasEnded) => Fail.NoCurrent();
    }

    sealed class View(ListDictionaryInternal owner, bool isKeys) : ICollection, Cursor.ISource
    {
        public int Version => owner.Version;
        public int Size => owner.Size;
        public object At(int index) => isKeys ? owner.entries[index].Key : owner.entries[index].Value;
        public int Count => Size;
        public bool IsSynchronized => false;
        public object SyncRoot => owner;
        public void CopyTo(Array target, int start) => Copy(this, target, start);
        public IEnumerator GetEnumerator() => new Items(this);
    }

    sealed class Items(Cursor.ISource source) : Cursor(source)
    {
        protected override Exception NoCurrent(bool hasEnded) => Fail.NoCurrent();
    }
}
