using System.Collections.Generic;
using System.IO;

namespace System;

/// Found on demand, so that constructors have nothing to set.
internal static class HResults
{
    internal static int Usual(Exception exception) => unchecked((int)(exception switch
    {
        ArgumentNullException => 0x80004003,
        ArgumentOutOfRangeException => 0x80131502,
        ArgumentException => 0x80070057,
        OverflowException => 0x80131516,
        DivideByZeroException => 0x80020012,
        NotFiniteNumberException => 0x80131528,
        ArithmeticException => 0x80070216,
        NullReferenceException => 0x80004003,
        IndexOutOfRangeException => 0x80131508,
        InvalidCastException => 0x80004002,
        ArrayTypeMismatchException => 0x80131503,
        ObjectDisposedException => 0x80131622,
        InvalidOperationException => 0x80131509,
        PlatformNotSupportedException => 0x80131539,
        NotSupportedException => 0x80131515,
        NotImplementedException => 0x80004001,
        FormatException => 0x80131537,
        OutOfMemoryException => 0x8007000E,
        TimeoutException => 0x80131505,
        OperationCanceledException => 0x8013153B,
        RankException => 0x80131517,
        UnauthorizedAccessException => 0x80070005,
        StackOverflowException => 0x800703E9,
        InsufficientExecutionStackException => 0x80131578,
        TypeInitializationException => 0x80131534,
        EndOfStreamException => 0x80070026,
        FileNotFoundException => 0x80070002,
        IOException => 0x80131620,
        KeyNotFoundException => 0x80131577,
        MissingMethodException => 0x80131513,
        MissingMemberException => 0x80131512,
        MemberAccessException => 0x8013151A,
        InvalidProgramException => 0x8013153A,
        SystemException => 0x80131501,
        ApplicationException => 0x80131600,
        _ => 0x80131500,
    }));
}
