namespace System.Collections.Generic;

/// An AVL tree, which is the state of a sorted dictionary or set. All comparing comes before any change.
internal sealed class SearchTree<TKey, TValue>(IComparer<TKey> comparer)
{
    internal sealed class Node
    {
        internal TKey key;
        internal TValue value;
        internal Node parent, left, right;
        internal int height = 1;

        internal Node First => left == null ? this : left.First;
        internal Node Last => right == null ? this : right.Last;

        internal Node Next
        {
            get
            {
                if (right != null) return right.First;
                Node node = this;
                while (node.parent?.right == node) node = node.parent;
                return node.parent;
            }
        }

        internal Node Previous
        {
            get
            {
                if (left != null) return left.Last;
                Node node = this;
                while (node.parent?.left == node) node = node.parent;
                return node.parent;
            }
        }
    }

    internal readonly IComparer<TKey> comparer = Comparers.OrNull(comparer);
    internal Node root;
    internal int count;

    /// As in .NET, even an addition or removal that finds nothing to do changes it.
    internal int version;

    /// The key's node, with an `order` of zero, or else the node that would be its parent.
    internal Node Approach(TKey key, out int order)
    {
        order = 1;
        for (Node node = root; node != null;)
        {
            order = Comparers.Compare(comparer, key, node.key);
            Node child = order == 0 ? null : order < 0 ? node.left : node.right;
            if (child == null) return node;
            node = child;
        }
        return null;
    }

    internal Node Find(TKey key) => Approach(key, out int order) is var node && order == 0 ? node : null;

    /// The node that has the key already, or null if one was added.
    internal Node FindOrAdd(TKey key, TValue value)
    {
        Node parent = Approach(key, out int order);
        version++;
        if (order == 0) return parent;
        var added = new Node { key = key, value = value, parent = parent };
        if (parent == null) root = added;
        else if (order < 0) parent.left = added;
        else parent.right = added;
        count++;
        Rebalance(parent);
        return null;
    }

    internal bool Remove(TKey key)
    {
        if (root != null) version++;
        Node node = Find(key);
        if (node == null) return false;
        if (node.left != null && node.right != null)
        {
            Node next = node.Next;
            node.key = next.key;
            node.value = next.value;
            node = next;
        }
        Replace(node, node.left ?? node.right);
        count--;
        Rebalance(node.parent);
        return true;
    }

    internal void Clear()
    {
        root = null;
        count = 0;
        version++;
    }

    void Replace(Node old, Node node)
    {
        if (node != null) node.parent = old.parent;
        if (old.parent == null) root = node;
        else if (old.parent.left == old) old.parent.left = node;
        else old.parent.right = node;
    }

    static int Height(Node node) => node == null ? 0 : node.height;
    static int Lean(Node node) => Height(node.right) - Height(node.left);
    static void Measure(Node node) => node.height = 1 + Height(Lean(node) > 0 ? node.right : node.left);

    void Rebalance(Node node)
    {
        for (; node != null; node = node.parent)
        {
            int before = node.height, lean = Lean(node);
            if (lean is < -1 or > 1)
            {
                node = lean > 0 ? node.right : node.left;
                if (Lean(node) * lean < 0) Raise(node = lean > 0 ? node.left : node.right);
                Raise(node);
            }
            else Measure(node);
            if (node.height == before) return;
        }
    }

    /// Rotates a node into its parent's place.
    void Raise(Node node)
    {
        Node parent = node.parent, inner;
        Replace(parent, node);
        if (parent.left == node)
        {
            parent.left = inner = node.right;
            node.right = parent;
        }
        else
        {
            parent.right = inner = node.left;
            node.left = parent;
        }
        if (inner != null) inner.parent = parent;
        parent.parent = node;
        Measure(parent);
        Measure(node);
    }

    /// The state of an enumerator.
    internal struct Walk(SearchTree<TKey, TValue> tree)
    {
        readonly int version = tree.version;
        Node next = tree.root?.First;
        internal bool hasCurrent;
        internal KeyValuePair<TKey, TValue> current;

        internal KeyValuePair<TKey, TValue> Checked => hasCurrent ? current : throw Fail.NoCurrent();
        internal Walk Restarted() => version == tree.version ? new Walk(tree) : throw Fail.ModifiedSince();

        internal bool MoveNext()
        {
            if (version != tree.version) throw Fail.ModifiedSince();
            hasCurrent = next != null;
            current = hasCurrent ? new KeyValuePair<TKey, TValue>(next.key, next.value) : default;
            next = next?.Next;
            return hasCurrent;
        }
    }
}
