using System;
using System.Runtime.CompilerServices;

namespace Terrace;

/// What the code that the front end generates calls.
internal static class Support
{
    static object NullReference() => new NullReferenceException();
    static object IndexOutOfRange() => new IndexOutOfRangeException();
    static object Overflow() => new OverflowException();
    static object DivideByZero() => new DivideByZeroException();
    static object ArrayTypeMismatch() => new ArrayTypeMismatchException();
    static object Skipped(string reason) => new NotImplementedException(reason);
    static object HostFailure(Str message) => new InvalidOperationException(FromHost(message));

    [MethodImpl(MethodImplOptions.NoInlining)]
    static object InvalidCast(object value, Str target) =>
        new InvalidCastException("Unable to cast object of type '" + value.ClassName() + "' to type '" + FromHost(target) + "'.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Literal(Str units) => new string(units);

    internal static string FromHost(Str codePoints) => new string(Native.terrace_utf16_split(codePoints));
    internal static Str ToHost(string value) => Native.terrace_utf16_join(value.text);

    static bool Accepts(Array array, object value) => value == null || array.Accepts(value);
    static object BoxNullable<T>(T? value) where T : struct => value.HasValue ? value.GetValueOrDefault() : null;
    static RuntimeTypeHandle TypeHandle<T>() => new RuntimeTypeHandle(Type.Of<T>());
    static int ExitCode() => Environment.ExitCode;

    /// Unlike a `T`, a `T?` does not take an enum for its integer.
    static T? UnboxNullable<T>(object value) where T : struct
    {
        if (value == null) return null;
        if (!Intrinsic.IsExactly<T>(value)) throw (Exception)InvalidCast(value, ToHost(Intrinsic.Name<T?>()));
        return (T)value;
    }

    /// The number of the call from the host that is running, and of the latest one.
    internal static long call, calls;

    static long BeginCall() => call = ++calls;
    static long CurrentCall() => call;
    static long ResumeCall(long number) => call = number;

    static string[] Arguments()
    {
        var arguments = new string[Outside.terrace_arg_count() - 1];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = FromHost(Outside.terrace_arg(i + 1));
        return arguments;
    }

    /// Says what an exception that nothing caught was, after its traceback, and gives the exit status.
    static int Report(object thrown)
    {
        string text = thrown is Exception exception ? exception.Describe() : thrown.ClassName();
        Native.terrace_eprint_str(ToHost(text + "\n"));
        return 1;
    }
}

/// What the box of a `T`, or of an enum over it, keeps its value in.
internal abstract class Payload<T>
{
    internal T value;
}

/// Runs the static constructor of `T` once. One that has failed fails again in the same way.
internal static class Statics<T>
{
    static bool hasBegun, hasEnded;
    static long beganIn;
    static Exception failure;

    static void Ensure()
    {
        if (!hasEnded) Begin();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Begin()
    {
        if (failure != null) throw failure;
        // The constructor itself may use the class. For another call, a limit has stopped it, or it waits for the host.
        if (hasBegun && beganIn == Support.call) return;
        if (hasBegun) throw Failure(new InvalidOperationException("The static constructor has begun in another call, and not ended."));
        hasBegun = true;
        beganIn = Support.call;
        try
        {
            Intrinsic.RunStaticConstructor<T>();
            hasEnded = true;
        }
        catch (Exception cause)
        {
            throw failure = Failure(cause);
        }
    }

    static Exception Failure(Exception cause) => new TypeInitializationException(Intrinsic.Name<T>(), cause);
}

/// Floats become integers as in .NET 9 and later: NaN gives zero, and a value out of range the nearest end of it.
internal static class Saturating
{
    const double TwoTo63 = 9223372036854775808.0;

    static int ToInt32(double value) =>
        Intrinsic.Abs(value) <= int.MaxValue ? Intrinsic.Convert<double, int>(value)
        : value > 0 ? int.MaxValue : value < 0 ? int.MinValue : 0;

    static long ToInt64(double value) =>
        Intrinsic.Abs(value) < TwoTo63 ? Intrinsic.Convert<double, long>(value)
        : value > 0 ? long.MaxValue : value < 0 ? long.MinValue : 0;

    static uint ToUInt32(double value) =>
        value >= uint.MaxValue ? uint.MaxValue : value > 0 ? Intrinsic.Convert<double, uint>(value) : 0;

    static ulong ToUInt64(double value) =>
        value >= 2 * TwoTo63 ? ulong.MaxValue : value > 0 ? Intrinsic.Convert<double, ulong>(value) : 0;
}
