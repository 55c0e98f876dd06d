using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System;

public class AggregateException : Exception
{
    readonly Exception[] causes;
    ReadOnlyCollection<Exception> view;

    public AggregateException() : this((string)null) { }
    public AggregateException(string message) : this(new Exception[0], message) { }
    public AggregateException(IEnumerable<Exception> inner) : this(null, inner) { }
    public AggregateException(params Exception[] inner) : this(null, inner) { }
    public AggregateException(string message, IEnumerable<Exception> inner) : this(Gather(inner), message) { }
    public AggregateException(string message, params Exception[] inner) : this(Gather(inner), message) { }

    public AggregateException(string message, Exception inner)
        : this(new[] { inner ?? throw Fail.Null("innerException") }, message) { }

    AggregateException(Exception[] causes, string message)
        : base(message ?? "One or more errors occurred.", causes.Length > 0 ? causes[0] : null) => this.causes = causes;

    static Exception[] Gather(IEnumerable<Exception> inner)
    {
        Exception[] causes = new List<Exception>(inner ?? throw Fail.Null("innerExceptions")).ToArray();
        foreach (Exception cause in causes)
            if (cause == null) throw new ArgumentException("An element of innerExceptions was null.");
        return causes;
    }

    public ReadOnlyCollection<Exception> InnerExceptions => view ??= new ReadOnlyCollection<Exception>(causes);

    public override string Message
    {
        get
        {
            string text = base.Message;
            foreach (Exception cause in causes) text += " (" + cause.Message + ")";
            return text;
        }
    }

    public override Exception GetBaseException()
    {
        Exception root = this;
        while (root is AggregateException { causes.Length: 1 }) root = root.InnerException;
        return root;
    }

    public AggregateException Flatten()
    {
        var leaves = new List<Exception>();
        var pending = new List<Exception> { this };
        for (int i = 0; i < pending.Count; i++)
            foreach (Exception cause in ((AggregateException)pending[i]).causes)
                (cause is AggregateException ? pending : leaves).Add(cause);
        return new AggregateException(leaves.ToArray(), GetType() == typeof(AggregateException) ? base.Message : Message);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        Check.NotNull(predicate, "predicate");
        Exception[] unhandled = Array.FindAll(causes, cause => !predicate(cause));
        if (unhandled.Length > 0) throw new AggregateException(unhandled, Message);
    }

    public override string ToString()
    {
        string text = base.ToString();
        for (int i = 0; i < causes.Length; i++)
            if (causes[i] != InnerException)
                text += "\n ---> (Inner Exception #" + i.ToString() + ") " + causes[i].ToString() + "<---\n";
        return text;
    }
}
