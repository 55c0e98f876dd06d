// What compiled C# calls without saying so. A program has one thread.

namespace System.Runtime.CompilerServices
{
    public static class RuntimeHelpers
    {
        public static extern void InitializeArray(Array array, RuntimeFieldHandle data);

        public static int GetHashCode(object value) =>
            value == null ? 0 : (int)((ulong)Terrace.Native.terrace_address(value) * 0x9E3779B97F4A7C15 >> 33);

        public static new bool Equals(object left, object right) => left is ValueType ? left.Equals(right) : left == right;

        /// Running out of stack ends the program.
        public static void EnsureSufficientExecutionStack() { }
    }
}

namespace System.Threading
{
    public static class Monitor
    {
        public static void Enter(object gate) => Exit(gate);

        public static void Enter(object gate, ref bool isTaken)
        {
            Enter(gate);
            isTaken = true;
        }

        public static void Exit(object gate)
        {
            if (gate == null) throw new ArgumentNullException();
        }
    }

    public static class Interlocked
    {
        public static int Increment(ref int place) => ++place;
        public static long Increment(ref long place) => ++place;
        public static int Decrement(ref int place) => --place;
        public static long Decrement(ref long place) => --place;
        public static int Add(ref int place, int value) => place += value;
        public static long Add(ref long place, long value) => place += value;
        public static int Exchange(ref int place, int value) => Swap(ref place, value);
        public static long Exchange(ref long place, long value) => Swap(ref place, value);
        public static object Exchange(ref object place, object value) => Swap(ref place, value);
        public static T Exchange<T>(ref T place, T value) where T : class => Swap(ref place, value);
        public static int CompareExchange(ref int place, int value, int expected) => place == expected ? Swap(ref place, value) : place;
        public static long CompareExchange(ref long place, long value, long expected) => place == expected ? Swap(ref place, value) : place;

        public static object CompareExchange(ref object place, object value, object expected) =>
            place == expected ? Swap(ref place, value) : place;

        public static T CompareExchange<T>(ref T place, T value, T expected) where T : class =>
            place == expected ? Swap(ref place, value) : place;

        static T Swap<T>(ref T place, T value)
        {
            T old = place;
            place = value;
            return old;
        }
    }
}

namespace System
{
    public static class GC
    {
        public static void SuppressFinalize(object value) { }
        public static void KeepAlive(object value) { }
        public static void Collect() { }
        public static void WaitForPendingFinalizers() { }
    }
}
