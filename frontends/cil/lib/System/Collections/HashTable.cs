using System.Runtime.CompilerServices;
using Terrace;

namespace System.Collections.Generic;

/// The value of a table or a sort that has only keys.
internal struct Nothing
{
}

/// The state of a dictionary or a set. Entries lie in the order of their adding, and the last one freed is reused first.
internal struct HashTable<TKey, TValue>
{
    internal struct Entry
    {
        internal uint hash;

        /// One more than the index of the next in the chain, as in `buckets`. A free entry has the complement of that.
        internal int next;
        internal TKey key;
        internal TValue value;
    }

    int[] buckets;
    internal Entry[] entries;
    ulong reciprocal;
    int firstFree;

    /// The entries before this one are in use or free.
    internal int end;
    internal int count;

    /// Removing leaves it alone, as that is allowed during an enumeration.
    internal int version;
    internal IEqualityComparer<TKey> comparer;

    internal int Capacity => entries == null ? 0 : entries.Length;

    uint Hash(TKey key) => (uint)(comparer == null ? Equality.Hash(key) : key == null ? 0 : comparer.GetHashCode(key));

    /// The remainder by the number of buckets, without a division.
    int Bucket(uint hash) => (int)(((reciprocal * hash >> 32) + 1) * (uint)buckets.Length >> 32);

    /// The index of the key's entry, or -1.
    internal int Find(TKey key) => buckets == null ? -1 : Find(key, Hash(key));

    int Find(TKey key, uint hash)
    {
        Entry[] all = entries;
        int index = buckets[Bucket(hash)] - 1;
        while ((uint)index < (uint)all.Length)
        {
            ref Entry entry = ref all[index];
            if (entry.hash == hash && Comparers.Equal(comparer, entry.key, key)) break;
            index = entry.next - 1;
        }
        return index;
    }

    /// The index of the key's entry if it has one. Otherwise adds one, and gives the complement of its index.
    internal int FindOrAdd(TKey key, TValue value)
    {
        if (buckets == null) Resize(0);
        uint hash = Hash(key);
        int index = Find(key, hash);
        if (index >= 0) return index;
        if (firstFree != 0)
        {
            index = firstFree - 1;
            firstFree = ~entries[index].next;
        }
        else
        {
            if (end == entries.Length) Resize(checked(2 * end));
            index = end++;
        }
        ref int bucket = ref buckets[Bucket(hash)];
        ref Entry entry = ref entries[index];
        entry.hash = hash;
        entry.next = bucket;
        entry.key = key;
        entry.value = value;
        bucket = index + 1;
        count++;
        version++;
        return ~index;
    }

    internal bool Remove(TKey key)
    {
        int index = Find(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    internal void RemoveAt(int index)
    {
        ref Entry entry = ref entries[index];
        ref int link = ref buckets[Bucket(entry.hash)];
        while (link != index + 1) link = ref entries[link - 1].next;
        link = entry.next;
        entry.next = ~firstFree;
        entry.key = default;
        entry.value = default;
        firstFree = index + 1;
        count--;
    }

    internal void Clear()
    {
        if (end == 0) return;
        Vectors.Clear(buckets, 0, buckets.Length);
        Vectors.Clear(entries, 0, end);
        end = count = firstFree = 0;
    }

    internal bool IsUsed(int index) => entries[index].next >= 0;

    /// Moves an enumerator's `next` past one more entry in use, or to -1 if there is none.
    internal bool Advance(ref int next, int expectedVersion)
    {
        if (version != expectedVersion) throw Fail.Modified();
        while ((uint)next < (uint)end)
            if (IsUsed(next++)) return true;
        next = -1;
        return false;
    }

    /// Every entry keeps its index.
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal void Resize(int least)
    {
        int size = TableSizes.AtLeast(least);
        var heads = new int[size];
        Entry[] all = entries = end == 0 ? new Entry[size] : Vectors.Resized(entries, end, size);
        buckets = heads;
        reciprocal = ulong.MaxValue / (uint)size + 1;
        for (int i = 0; i < end; i++)
        {
            ref Entry entry = ref all[i];
            if (entry.next < 0) continue;
            ref int bucket = ref heads[Bucket(entry.hash)];
            entry.next = bucket;
            bucket = i + 1;
        }
    }

    /// Drops the free entries, if a smaller table would hold the rest.
    internal void Trim()
    {
        if (TableSizes.AtLeast(count) >= Capacity) return;
        int kept = 0;
        for (int i = 0; i < end; i++)
            if (IsUsed(i)) entries[kept++] = entries[i];
        end = kept;
        firstFree = 0;
        version++;
        Resize(count);
    }
}

/// The primes that .NET's tables were seen to take. They show in the order of a set that is copied or trimmed.
internal static class TableSizes
{
    static readonly int[] primes =
    {
        3, 7, 11, 17, 23, 29, 37, 47, 59, 71, 89, 107, 131, 163, 197, 239, 293, 353, 431, 521, 631, 761, 919, 1103, 1327,
        1597, 1931, 2333, 2801, 3371, 4049, 4861, 5839, 7013, 8419, 10103, 12143, 14591, 17519, 21023, 25229, 30293, 36353,
        43627, 52361, 62851, 75431, 90523, 108631, 130363, 156437, 187751, 225307, 270371, 324449, 389357, 467237, 560689,
        672827, 807403, 968897, 1162687, 1395263, 1674319, 2009191, 2411033, 2893249, 3471899, 4166287, 4999559, 5999471,
        7199369,
    };

    internal static int AtLeast(int least)
    {
        foreach (int prime in primes)
            if (prime >= least) return prime;
        int size = least | 1;
        while (!IsPrime(size)) size += 2;
        return size;
    }

    static bool IsPrime(int odd)
    {
        for (int divisor = 3; divisor <= odd / divisor; divisor += 2)
            if (odd % divisor == 0) return false;
        return true;
    }
}
