namespace System;

public class Exception
{
    readonly string message;

    public Exception() { }
    public Exception(string message) => this.message = message;

    public Exception(string message, Exception inner)
    {
        this.message = message;
        InnerException = inner;
    }

    public virtual string Message => message ?? "Exception of type '" + ClassName() + "' was thrown.";
    public Exception InnerException { get; }

    /// The frames are not kept in the exception. They are shown if nothing catches it.
    public virtual string StackTrace => null;

    public virtual Exception GetBaseException() => InnerException == null ? this : InnerException.GetBaseException();
    public new Type GetType() => base.GetType();
    public override string ToString() => Describe();

    internal string Describe()
    {
        string own = string.IsNullOrEmpty(Message) ? ClassName() : ClassName() + ": " + Message;
        return InnerException == null ? own : own + "\n ---> " + InnerException.Describe();
    }
}
