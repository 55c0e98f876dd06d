using System;

namespace Terrace;

/// An array of several dimensions, with its elements row by row. `T[,]` is a `Grid2<T>`, and so on.
internal abstract class Grid<T> : Array
{
    protected T[] items;
    readonly int[] lengths;

    protected Grid(params int[] lengths)
    {
        foreach (int each in lengths) _ = checked((uint)each);
        long count = 1;
        foreach (int each in lengths) count = each == 0 || count == 0 ? 0 : count > int.MaxValue ? count : count * each;
        if (count > int.MaxValue) throw new OutOfMemoryException("Array dimensions exceeded supported range.");
        this.lengths = lengths;
        items = new T[length = (int)count];
    }

    internal T[] Items() => items;
    internal override Array Elements => items;
    internal override int[] Lengths => lengths;

    internal override Array Duplicate()
    {
        var copy = (Grid<T>)MemberwiseClone();
        copy.items = (T[])items.Duplicate();
        return copy;
    }

    /// The place of `index` in the row numbered `row`, which has `count` places.
    protected static int Within(int row, int index, int count) =>
        (uint)index < (uint)count ? row * count + index : throw new IndexOutOfRangeException();
}

internal sealed class Grid2<T> : Grid<T>
{
    readonly int rows, columns;

    public Grid2(int rows, int columns) : base(rows, columns)
    {
        this.rows = rows;
        this.columns = columns;
    }

    public T Get(int i, int j) => items[Place(i, j)];
    public void Set(int i, int j, T value) => items[Place(i, j)] = value;
    public ref T Address(int i, int j) => ref items[Place(i, j)];
    int Place(int i, int j) => Within(Within(0, i, rows), j, columns);
}

internal sealed class Grid3<T> : Grid<T>
{
    readonly int planes, rows, columns;

    public Grid3(int planes, int rows, int columns) : base(planes, rows, columns)
    {
        this.planes = planes;
        this.rows = rows;
        this.columns = columns;
    }

    public T Get(int i, int j, int k) => items[Place(i, j, k)];
    public void Set(int i, int j, int k, T value) => items[Place(i, j, k)] = value;
    public ref T Address(int i, int j, int k) => ref items[Place(i, j, k)];
    int Place(int i, int j, int k) => Within(Within(Within(0, i, planes), j, rows), k, columns);
}

internal sealed class Grid4<T> : Grid<T>
{
    readonly int blocks, planes, rows, columns;

    public Grid4(int blocks, int planes, int rows, int columns) : base(blocks, planes, rows, columns)
    {
        this.blocks = blocks;
        this.planes = planes;
        this.rows = rows;
        this.columns = columns;
    }

    public T Get(int i, int j, int k, int l) => items[Place(i, j, k, l)];
    public void Set(int i, int j, int k, int l, T value) => items[Place(i, j, k, l)] = value;
    public ref T Address(int i, int j, int k, int l) => ref items[Place(i, j, k, l)];
    int Place(int i, int j, int k, int l) => Within(Within(Within(Within(0, i, blocks), j, planes), k, rows), l, columns);
}
