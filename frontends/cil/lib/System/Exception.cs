using System.Collections;

namespace System;

public class Exception
{
    readonly string message;
    Details details;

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

    public virtual IDictionary Data => (details ??= new()).data ??= new ListDictionaryInternal();

    public virtual string HelpLink
    {
        get => details?.helpLink;
        set => (details ??= new()).helpLink = value;
    }

    public int HResult
    {
        get => details?.code ?? HResults.Usual(this);
        set => (details ??= new()).code = value;
    }

    public virtual Exception GetBaseException()
    {
        Exception root = this;
        while (root.InnerException != null) root = root.InnerException;
        return root;
    }

    public new Type GetType() => base.GetType();

    public override string ToString() =>
        InnerException == null ? Headline()
        : Headline() + "\n ---> " + InnerException.ToString() + "\n   --- End of inner exception stack trace ---";

    internal string Describe() => InnerException == null ? Headline() : Headline() + "\n ---> " + InnerException.Describe();

    string Headline() => Message is { Length: > 0 } text ? ClassName() + ": " + text : ClassName();

    /// What few exceptions have.
    sealed class Details
    {
        internal IDictionary data;
        internal string helpLink;
        internal int? code;
    }
}
