// A null message stands for the usual one.

namespace System;

public class SystemException : Exception
{
    public SystemException() : base("System error.") { }
    public SystemException(string message) : base(message) { }
    public SystemException(string message, Exception inner) : base(message, inner) { }
}

public class ApplicationException : Exception
{
    public ApplicationException() : base("Error in the application.") { }
    public ApplicationException(string message) : base(message) { }
    public ApplicationException(string message, Exception inner) : base(message, inner) { }
}

public class ArithmeticException : SystemException
{
    public ArithmeticException() : this(null, null) { }
    public ArithmeticException(string message) : this(message, null) { }
    public ArithmeticException(string message, Exception inner)
        : base(message ?? "Overflow or underflow in the arithmetic operation.", inner) { }
}

public class OverflowException : ArithmeticException
{
    public OverflowException() : this(null, null) { }
    public OverflowException(string message) : this(message, null) { }
    public OverflowException(string message, Exception inner)
        : base(message ?? "Arithmetic operation resulted in an overflow.", inner) { }
}

public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException() : this(null, null) { }
    public DivideByZeroException(string message) : this(message, null) { }
    public DivideByZeroException(string message, Exception inner)
        : base(message ?? "Attempted to divide by zero.", inner) { }
}

public class NullReferenceException : SystemException
{
    public NullReferenceException() : this(null, null) { }
    public NullReferenceException(string message) : this(message, null) { }
    public NullReferenceException(string message, Exception inner)
        : base(message ?? "Object reference not set to an instance of an object.", inner) { }
}

public class IndexOutOfRangeException : SystemException
{
    public IndexOutOfRangeException() : this(null, null) { }
    public IndexOutOfRangeException(string message) : this(message, null) { }
    public IndexOutOfRangeException(string message, Exception inner)
        : base(message ?? "Index was outside the bounds of the array.", inner) { }
}

public class InvalidCastException : SystemException
{
    public InvalidCastException() : this(null, null) { }
    public InvalidCastException(string message) : this(message, null) { }
    public InvalidCastException(string message, Exception inner)
        : base(message ?? "Specified cast is not valid.", inner) { }
}

public class ArrayTypeMismatchException : SystemException
{
    public ArrayTypeMismatchException() : this(null, null) { }
    public ArrayTypeMismatchException(string message) : this(message, null) { }
    public ArrayTypeMismatchException(string message, Exception inner)
        : base(message ?? "Attempted to access an element as a type incompatible with the array.", inner) { }
}

public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : this(null, null) { }
    public InvalidOperationException(string message) : this(message, null) { }
    public InvalidOperationException(string message, Exception inner)
        : base(message ?? "Operation is not valid due to the current state of the object.", inner) { }
}

public class NotSupportedException : SystemException
{
    public NotSupportedException() : this(null, null) { }
    public NotSupportedException(string message) : this(message, null) { }
    public NotSupportedException(string message, Exception inner)
        : base(message ?? "Specified method is not supported.", inner) { }
}

public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException() : this(null, null) { }
    public PlatformNotSupportedException(string message) : this(message, null) { }
    public PlatformNotSupportedException(string message, Exception inner)
        : base(message ?? "Operation is not supported on this platform.", inner) { }
}

public class NotImplementedException : SystemException
{
    public NotImplementedException() : this(null, null) { }
    public NotImplementedException(string message) : this(message, null) { }
    public NotImplementedException(string message, Exception inner)
        : base(message ?? "The method or operation is not implemented.", inner) { }
}

public class FormatException : SystemException
{
    public FormatException() : this(null, null) { }
    public FormatException(string message) : this(message, null) { }
    public FormatException(string message, Exception inner)
        : base(message ?? "One of the identified items was in an invalid format.", inner) { }
}

public class OutOfMemoryException : SystemException
{
    public OutOfMemoryException() : this(null, null) { }
    public OutOfMemoryException(string message) : this(message, null) { }
    public OutOfMemoryException(string message, Exception inner)
        : base(message ?? "Insufficient memory to continue the execution of the program.", inner) { }
}

public class TimeoutException : SystemException
{
    public TimeoutException() : this(null, null) { }
    public TimeoutException(string message) : this(message, null) { }
    public TimeoutException(string message, Exception inner)
        : base(message ?? "The operation has timed out.", inner) { }
}

public class OperationCanceledException : SystemException
{
    public OperationCanceledException() : this(null, null) { }
    public OperationCanceledException(string message) : this(message, null) { }
    public OperationCanceledException(string message, Exception inner)
        : base(message ?? "The operation was canceled.", inner) { }
}

public class RankException : SystemException
{
    public RankException() : this(null, null) { }
    public RankException(string message) : this(message, null) { }
    public RankException(string message, Exception inner)
        : base(message ?? "Attempted to operate on an array with the incorrect number of dimensions.", inner) { }
}

public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException() : this(null, null) { }
    public UnauthorizedAccessException(string message) : this(message, null) { }
    public UnauthorizedAccessException(string message, Exception inner)
        : base(message ?? "Attempted to perform an unauthorized operation.", inner) { }
}

public sealed class StackOverflowException : SystemException
{
    public StackOverflowException() : this(null, null) { }
    public StackOverflowException(string message) : this(message, null) { }
    public StackOverflowException(string message, Exception inner)
        : base(message ?? "Operation caused a stack overflow.", inner) { }
}

public sealed class InsufficientExecutionStackException : SystemException
{
    const string Usual = "Insufficient stack to continue executing the program safely. This can happen from having too many "
        + "functions on the call stack or function on the stack using too much stack space.";

    public InsufficientExecutionStackException() : base(Usual) { }
    public InsufficientExecutionStackException(string message) : base(message ?? Usual) { }
    public InsufficientExecutionStackException(string message, Exception inner) : base(message ?? Usual, inner) { }
}

public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string typeName, Exception inner)
        : base("The type initializer for '" + typeName + "' threw an exception.", inner) => TypeName = typeName ?? "";

    public string TypeName { get; }
}
