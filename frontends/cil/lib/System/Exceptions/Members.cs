namespace System;

public class MemberAccessException : SystemException
{
    public MemberAccessException() : this(null) { }
    public MemberAccessException(string message) : this(message, null) { }
    public MemberAccessException(string message, Exception inner)
        : base(message ?? "Cannot access member.", inner) { }
}

public class MissingMemberException : MemberAccessException
{
    public MissingMemberException() : this(null) { }
    public MissingMemberException(string message) : this(message, null) { }
    public MissingMemberException(string message, Exception inner)
        : base(message ?? "Attempted to access a missing member.", inner) { }
}

public class MissingMethodException : MissingMemberException
{
    readonly string missing;

    public MissingMethodException() : this(null) { }
    public MissingMethodException(string message) : this(message, (Exception)null) { }
    public MissingMethodException(string message, Exception inner)
        : base(message ?? "Attempted to access a missing method.", inner) { }

    public MissingMethodException(string className, string methodName) =>
        missing = className == null ? null : className + "." + methodName;

    public override string Message => missing == null ? base.Message : "Method '" + missing + "' not found.";
}
