using Terrace;

namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue>
{
    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>, ICollection
    {
        readonly SortedDictionary<TKey, TValue> owner;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary) => owner = dictionary ?? throw Fail.Null("dictionary");

        public int Count => owner.Count;
        public Enumerator GetEnumerator() => new Enumerator(owner);

        public void CopyTo(TKey[] target, int start)
        {
            Check.SetRoom(target, start, Count, "index");
            foreach (var pair in owner) target[start++] = pair.Key;
        }

        bool ICollection<TKey>.IsReadOnly => true;
        bool ICollection<TKey>.Contains(TKey item) => owner.ContainsKey(item);
        void ICollection<TKey>.Add(TKey item) => throw Fail.ViewIsReadOnly("key");
        bool ICollection<TKey>.Remove(TKey item) => throw Fail.ViewIsReadOnly("key");
        void ICollection<TKey>.Clear() => throw Fail.ViewIsReadOnly("key");
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => Count == 0 ? Vectors.NoItems<TKey>() : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TKey>)this).GetEnumerator();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => owner;
        void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(this, target, start, "array");

        public struct Enumerator : IEnumerator<TKey>
        {
            SortedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> owner) => pairs = owner.GetEnumerator();

            public TKey Current => pairs.Current.Key;
            public bool MoveNext() => pairs.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => pairs.Checked.Key;
            void IEnumerator.Reset() => pairs = pairs.Restarted();
        }
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>, ICollection
    {
        readonly SortedDictionary<TKey, TValue> owner;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary) => owner = dictionary ?? throw Fail.Null("dictionary");

        public int Count => owner.Count;
        public Enumerator GetEnumerator() => new Enumerator(owner);

        public void CopyTo(TValue[] target, int start)
        {
            Check.SetRoom(target, start, Count, "index");
            foreach (var pair in owner) target[start++] = pair.Value;
        }

        bool ICollection<TValue>.IsReadOnly => true;
        bool ICollection<TValue>.Contains(TValue item) => owner.ContainsValue(item);
        void ICollection<TValue>.Add(TValue item) => throw Fail.ViewIsReadOnly("value");
        bool ICollection<TValue>.Remove(TValue item) => throw Fail.ViewIsReadOnly("value");
        void ICollection<TValue>.Clear() => throw Fail.ViewIsReadOnly("value");
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => Count == 0 ? Vectors.NoItems<TValue>() : GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TValue>)this).GetEnumerator();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => owner;
        void ICollection.CopyTo(Array target, int start) => Untyped.CopyEach(this, target, start, "array");

        public struct Enumerator : IEnumerator<TValue>
        {
            SortedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> owner) => pairs = owner.GetEnumerator();

            public TValue Current => pairs.Current.Value;
            public bool MoveNext() => pairs.MoveNext();
            public void Dispose() { }
            object IEnumerator.Current => pairs.Checked.Value;
            void IEnumerator.Reset() => pairs = pairs.Restarted();
        }
    }
}
