using Terrace;

namespace System
{
    public abstract class Enum : ValueType
    {
        public override string ToString() => Bits().ToString();

        internal static int Hash(long bits, int size) => size == 8 ? bits.GetHashCode() : (int)bits;

        /// The value, extended by its sign.
        internal virtual extern long Bits();
        internal virtual extern Enum WithBits(long bits);
        internal virtual extern Array NewArray(int length);
        internal virtual extern EnumTable Table();
    }
}

namespace Terrace
{
    internal sealed class EnumTable
    {
        internal static EnumTable Of<T>() => null;
    }
}
