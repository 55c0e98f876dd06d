namespace System.Threading;

/// There is one thread, so plain reads and writes do.
public static class Volatile
{
    public static bool Read(ref bool place) => place;
    public static sbyte Read(ref sbyte place) => place;
    public static byte Read(ref byte place) => place;
    public static short Read(ref short place) => place;
    public static ushort Read(ref ushort place) => place;
    public static int Read(ref int place) => place;
    public static uint Read(ref uint place) => place;
    public static long Read(ref long place) => place;
    public static ulong Read(ref ulong place) => place;
    public static IntPtr Read(ref IntPtr place) => place;
    public static UIntPtr Read(ref UIntPtr place) => place;
    public static float Read(ref float place) => place;
    public static double Read(ref double place) => place;
    public static T Read<T>(ref T place) where T : class => place;

    public static void Write(ref bool place, bool value) => place = value;
    public static void Write(ref sbyte place, sbyte value) => place = value;
    public static void Write(ref byte place, byte value) => place = value;
    public static void Write(ref short place, short value) => place = value;
    public static void Write(ref ushort place, ushort value) => place = value;
    public static void Write(ref int place, int value) => place = value;
    public static void Write(ref uint place, uint value) => place = value;
    public static void Write(ref long place, long value) => place = value;
    public static void Write(ref ulong place, ulong value) => place = value;
    public static void Write(ref IntPtr place, IntPtr value) => place = value;
    public static void Write(ref UIntPtr place, UIntPtr value) => place = value;
    public static void Write(ref float place, float value) => place = value;
    public static void Write(ref double place, double value) => place = value;
    public static void Write<T>(ref T place, T value) where T : class => place = value;
}
