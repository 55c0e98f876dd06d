using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public interface IGrouping<out TKey, out T> : IEnumerable<T>
{
    TKey Key { get; }
}

public interface ILookup<TKey, T> : IEnumerable<IGrouping<TKey, T>>
{
    int Count { get; }
    IEnumerable<T> this[TKey key] { get; }
    bool Contains(TKey key);
}

public class Lookup<TKey, T> : ILookup<TKey, T>
{
    HashTable<TKey, Grouping<TKey, T>> table;

    internal Lookup(IEqualityComparer<TKey> comparer) => table.comparer = Comparers.OrNull(comparer);

    public int Count => table.count;
    public IEnumerable<T> this[TKey key] => table.Find(key) is >= 0 and int i ? table.entries[i].value : Array.Empty<T>();
    public bool Contains(TKey key) => table.Find(key) >= 0;

    public IEnumerator<IGrouping<TKey, T>> GetEnumerator()
    {
        for (int i = 0; i < table.end; i++) yield return table.entries[i].value;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal void Add(TKey key, T item)
    {
        int index = table.FindOrAdd(key, null);
        (table.entries[index < 0 ? ~index : index].value ??= new Grouping<TKey, T>(key)).items.Add(item);
    }
}

internal sealed class Grouping<TKey, T>(TKey key) : ComputedList<T>, IGrouping<TKey, T>
{
    internal readonly List<T> items = new List<T>();

    public TKey Key => key;
    public override int Count => items.Count;
    protected override T At(int index) => items[index];
}
