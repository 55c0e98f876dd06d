using Terrace;

namespace System
{
    /// A type knows its name and little else: there is no reflection.
    public sealed class Type : Reflection.MemberInfo
    {
        const int Buckets = 64;
        static readonly Type[] known = new Type[Buckets];

        readonly string name;
        readonly Type next;

        /// A value of the type, if it is an enum.
        internal Enum sample;

        Type(string name, Type next)
        {
            this.name = name;
            this.next = next;
        }

        public bool IsValueType { get; private set; }
        public bool IsEnum => sample != null;
        public bool IsArray => Dimensions().Length > 0;
        public bool IsGenericType => !IsArray && name[name.Length - 1] == ']';

        public bool IsPrimitive =>
            name is "System.Boolean" or "System.Char" or "System.SByte" or "System.Byte" or "System.Int16" or "System.UInt16"
                or "System.Int32" or "System.UInt32" or "System.Int64" or "System.UInt64" or "System.IntPtr" or "System.UIntPtr"
                or "System.Single" or "System.Double";

        public override string Name => Stem().Substring(LastOf('.', '+') + 1) + Dimensions();
        public string Namespace => LastOf('.', '.') < 0 ? null : name.Substring(0, LastOf('.', '.'));

        /// That of a generic type lacks the assemblies of its arguments.
        public string FullName => name;

        public override string ToString() => name;
        public override bool Equals(object other) => (object)this == other;
        public bool Equals(Type other) => (object)this == (object)other;
        public override int GetHashCode() => name.GetHashCode();
        public static bool operator ==(Type left, Type right) => (object)left == (object)right;
        public static bool operator !=(Type left, Type right) => (object)left != (object)right;
        public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => handle.type;

        /// The name before any type arguments or dimensions.
        string Stem()
        {
            int end = 0;
            while (end < name.Length && name[end] != '[') end++;
            return name.Substring(0, end);
        }

        /// The brackets at the end that hold only commas. In `List[Int32[]]` there are none.
        string Dimensions()
        {
            int start = name.Length;
            while (start > 1 && name[start - 1] == ']')
            {
                int open = start - 2;
                while (open > 0 && name[open] == ',') open--;
                if (name[open] != '[') break;
                start = open;
            }
            return name.Substring(start);
        }

        int LastOf(char one, char other)
        {
            int index = Stem().Length - 1;
            while (index >= 0 && name[index] != one && name[index] != other) index--;
            return index;
        }

        static Type Named(string name, bool isValueType, Enum sample)
        {
            ref Type first = ref known[name.GetHashCode() & (Buckets - 1)];
            for (Type type = first; type != null; type = type.next)
                if (type.name == name) return type;
            return first = new Type(name, first) { IsValueType = isValueType, sample = sample };
        }

        internal static Type Of(object value) => Named(value.ClassName(), value is ValueType, value as Enum);

        internal static Type Of<T>() => Cache<T>.type ??= Named(Intrinsic.Name<T>(), Intrinsic.IsValueType<T>(), Sample<T>());

        static extern Enum Sample<T>();
        static Enum Sample_Enum<T>() where T : struct, Enum => default(T);
        static Enum Sample_Any<T>() => null;

        static class Cache<T>
        {
            internal static Type type;
        }
    }

    public readonly struct RuntimeTypeHandle
    {
        internal readonly Type type;

        internal RuntimeTypeHandle(Type type) => this.type = type;
    }

    public struct RuntimeFieldHandle
    {
    }
}

namespace System.Reflection
{
    public abstract class MemberInfo
    {
        internal MemberInfo() { }

        public abstract string Name { get; }
    }
}
