using Terrace;

namespace System.Collections;

public sealed class BitArray : ICollection, ICloneable
{
    /// The bits past the length are zero.
    int[] words;
    int length;
    int version;

    public BitArray(int length) : this(length, false) { }

    public BitArray(int length, bool value)
    {
        Check.NotNegative(length, "length");
        words = new int[Units(this.length = length, 32)];
        if (value) SetAll(true);
    }

    public BitArray(bool[] values) : this((values ?? throw Fail.Null("values")).Length)
    {
        for (int i = 0; i < length; i++) Set(i, values[i]);
    }

    public BitArray(byte[] bytes) : this(Bits(bytes, 8, "bytes"))
    {
        for (int i = 0; i < bytes.Length; i++) words[i / 4] |= bytes[i] << i % 4 * 8;
    }

    public BitArray(int[] values) : this(Bits(values, 32, "values")) => Vectors.Copy(values, 0, words, 0, words.Length);
    public BitArray(BitArray bits) : this((bits ?? throw Fail.Null("bits")).length) => Or(bits);

    static int Units(int bits, int width) => (int)(((long)bits + width - 1) / width);

    static int Bits(Array units, int width, string name) =>
        (units ?? throw Fail.Null(name)).Length <= int.MaxValue / width ? units.Length * width : throw new ArgumentException(
            "The input array length must not exceed Int32.MaxValue / " + width.ToString()
            + ". Otherwise BitArray.Length would exceed Int32.MaxValue.", name);

    public int Count => length;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    public int Length
    {
        get => length;
        set
        {
            Check.NotNegative(value, "value");
            int size = Units(length = value, 32);
            if (size != words.Length) words = Vectors.Resized(words, size < words.Length ? size : words.Length, size);
            Changed();
        }
    }

    public bool this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    int Word(int index) => (uint)index < (uint)length ? index >> 5 : throw Fail.Range("index", index, Fail.IndexText);
    public bool Get(int index) => (words[Word(index)] >> index & 1) != 0;

    public void Set(int index, bool value)
    {
        ref int word = ref words[Word(index)];
        word = value ? word | 1 << index : word & ~(1 << index);
        version++;
    }

    public void SetAll(bool value) => Combine(this, value ? (_, _) => -1 : (_, _) => 0);
    public BitArray Not() => Combine(this, (own, _) => ~own);
    public BitArray And(BitArray other) => Combine(other, (own, its) => own & its);
    public BitArray Or(BitArray other) => Combine(other, (own, its) => own | its);
    public BitArray Xor(BitArray other) => Combine(other, (own, its) => own ^ its);
    public object Clone() => new BitArray(this);
    public IEnumerator GetEnumerator() => new Enumerator(this);

    BitArray Combine(BitArray other, Func<int, int, int> operation)
    {
        Check.NotNull(other, "value");
        if (other.length != length) throw new ArgumentException("Array lengths must be the same.");
        for (int i = 0; i < words.Length; i++) words[i] = operation(words[i], other.words[i]);
        Changed();
        return this;
    }

    void Changed()
    {
        if (length % 32 != 0) words[length / 32] &= (1 << length) - 1;
        version++;
    }

    public void CopyTo(Array target, int start)
    {
        Check.NotNull(target, "array");
        Check.NotNegative(start, "index");
        Untyped.CheckVector(target, "array");
        int width = target is int[] ? 32 : target is byte[] ? 8 : target is bool[] ? 1 : throw new ArgumentException(
            "Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].", "array");
        int count = Units(length, width);
        if (target.Length - start < count) throw Fail.Run();
        for (int i = 0; i < count; i++)
            if (width == 32) ((int[])target)[start + i] = words[i];
            else if (width == 8) ((byte[])target)[start + i] = (byte)(words[i / 4] >> i % 4 * 8);
            else ((bool[])target)[start + i] = Get(i);
    }

    sealed class Enumerator(BitArray bits) : IEnumerator
    {
        readonly int version = bits.version;
        int index = -1;
        bool current;

        public object Current => (uint)index < (uint)bits.length ? current : throw Fail.NoCurrent(index >= 0);
        public void Reset() => index = version == bits.version ? -1 : throw Fail.Modified();

        public bool MoveNext()
        {
            if (version != bits.version) throw Fail.Modified();
            if (index >= bits.length || ++index >= bits.length) return false;
            current = bits[index];
            return true;
        }
    }
}
