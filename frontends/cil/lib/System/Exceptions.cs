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
    public ArithmeticException() : base("Overflow or underflow in the arithmetic operation.") { }
    public ArithmeticException(string message) : base(message) { }
    public ArithmeticException(string message, Exception inner) : base(message, inner) { }
}

public class OverflowException : ArithmeticException
{
    public OverflowException() : base("Arithmetic operation resulted in an overflow.") { }
    public OverflowException(string message) : base(message) { }
    public OverflowException(string message, Exception inner) : base(message, inner) { }
}

public class DivideByZeroException : ArithmeticException
{
    public DivideByZeroException() : base("Attempted to divide by zero.") { }
    public DivideByZeroException(string message) : base(message) { }
    public DivideByZeroException(string message, Exception inner) : base(message, inner) { }
}

public class NullReferenceException : SystemException
{
    public NullReferenceException() : base("Object reference not set to an instance of an object.") { }
    public NullReferenceException(string message) : base(message) { }
    public NullReferenceException(string message, Exception inner) : base(message, inner) { }
}

public class IndexOutOfRangeException : SystemException
{
    public IndexOutOfRangeException() : base("Index was outside the bounds of the array.") { }
    public IndexOutOfRangeException(string message) : base(message) { }
    public IndexOutOfRangeException(string message, Exception inner) : base(message, inner) { }
}

public class InvalidCastException : SystemException
{
    public InvalidCastException() : base("Specified cast is not valid.") { }
    public InvalidCastException(string message) : base(message) { }
    public InvalidCastException(string message, Exception inner) : base(message, inner) { }
}

public class ArrayTypeMismatchException : SystemException
{
    public ArrayTypeMismatchException() : base("Attempted to access an element as a type incompatible with the array.") { }
    public ArrayTypeMismatchException(string message) : base(message) { }
    public ArrayTypeMismatchException(string message, Exception inner) : base(message, inner) { }
}

public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : base("Operation is not valid due to the current state of the object.") { }
    public InvalidOperationException(string message) : base(message) { }
    public InvalidOperationException(string message, Exception inner) : base(message, inner) { }
}

public class NotSupportedException : SystemException
{
    public NotSupportedException() : base("Specified method is not supported.") { }
    public NotSupportedException(string message) : base(message) { }
    public NotSupportedException(string message, Exception inner) : base(message, inner) { }
}

public class NotImplementedException : SystemException
{
    public NotImplementedException() : base("The method or operation is not implemented.") { }
    public NotImplementedException(string message) : base(message) { }
    public NotImplementedException(string message, Exception inner) : base(message, inner) { }
}

public class FormatException : SystemException
{
    public FormatException() : base("One of the identified items was in an invalid format.") { }
    public FormatException(string message) : base(message) { }
    public FormatException(string message, Exception inner) : base(message, inner) { }
}

public class OutOfMemoryException : SystemException
{
    public OutOfMemoryException() : base("Insufficient memory to continue the execution of the program.") { }
    public OutOfMemoryException(string message) : base(message) { }
    public OutOfMemoryException(string message, Exception inner) : base(message, inner) { }
}

public class ArgumentException : SystemException
{
    public ArgumentException() : base("Value does not fall within the expected range.") { }
    public ArgumentException(string message) : base(message) { }
    public ArgumentException(string message, Exception inner) : base(message, inner) { }
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : base("x") { }
    public ArgumentNullException(string message) : base(message) { }
    public ArgumentNullException(string message, Exception inner) : base(message, inner) { }
}

public class ArgumentOutOfRangeException : ArgumentException
{
    public ArgumentOutOfRangeException() : base("x") { }
    public ArgumentOutOfRangeException(string message) : base(message) { }
    public ArgumentOutOfRangeException(string message, Exception inner) : base(message, inner) { }
}

public sealed class TypeInitializationException : SystemException
{
    public TypeInitializationException(string typeName, Exception inner)
        : base("The type initializer for '" + typeName + "' threw an exception.", inner) => TypeName = typeName;

    public string TypeName { get; }
}
