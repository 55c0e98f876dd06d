namespace System;

public sealed class InvalidProgramException : SystemException
{
    public InvalidProgramException() : this(null) { }
    public InvalidProgramException(string message) : this(message, null) { }
    public InvalidProgramException(string message, Exception inner)
        : base(message ?? "Common Language Runtime detected an invalid program.", inner) { }
}
