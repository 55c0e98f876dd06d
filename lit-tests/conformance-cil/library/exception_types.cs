// The messages and members of the exceptions.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;

static class Program
{
    static string Text(object value)
    {
        if (value is string || value is not IEnumerable items) return value?.ToString() ?? "null";
        string text = "";
        foreach (object item in items) text += (text == "" ? "" : " ") + Text(item);
        return "{" + text + "}";
    }

    static void Show(params object[] values) => Console.WriteLine(Text(values));

    static void Fails(params Action[] actions)
    {
        foreach (Action action in actions)
            try
            {
                action();
                Console.WriteLine("no exception");
            }
            catch (Exception e)
            {
                Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace("\n", " | "));
            }
    }

    const string none = null;

    static void Messages(params Exception[] all) => Show(Array.ConvertAll(all, e => e.Message + "|"));

    static void Main()
    {
        var cause = new Exception("cause");
        Messages(new SystemException(), new SystemException("m"), new SystemException(none),
            new SystemException("m", cause));
        Messages(new ApplicationException(), new ApplicationException("m"), new ApplicationException(none),
            new ApplicationException("m", cause));
        Messages(new ArithmeticException(), new ArithmeticException("m"), new ArithmeticException(none),
            new ArithmeticException("m", cause));
        Messages(new OverflowException(), new OverflowException("m"), new OverflowException(none),
            new OverflowException("m", cause));
        Messages(new DivideByZeroException(), new DivideByZeroException("m"), new DivideByZeroException(none),
            new DivideByZeroException("m", cause));
        Messages(new NullReferenceException(), new NullReferenceException("m"), new NullReferenceException(none),
            new NullReferenceException("m", cause));
        Messages(new IndexOutOfRangeException(), new IndexOutOfRangeException("m"), new IndexOutOfRangeException(none),
            new IndexOutOfRangeException("m", cause));
        Messages(new InvalidCastException(), new InvalidCastException("m"), new InvalidCastException(none),
            new InvalidCastException("m", cause));
        Messages(new ArrayTypeMismatchException(), new ArrayTypeMismatchException("m"), new ArrayTypeMismatchException(none),
            new ArrayTypeMismatchException("m", cause));
        Messages(new InvalidOperationException(), new InvalidOperationException("m"), new InvalidOperationException(none),
            new InvalidOperationException("m", cause));
        Messages(new NotSupportedException(), new NotSupportedException("m"), new NotSupportedException(none),
            new NotSupportedException("m", cause));
        Messages(new PlatformNotSupportedException(), new PlatformNotSupportedException("m"), new PlatformNotSupportedException(none),
            new PlatformNotSupportedException("m", cause));
        Messages(new NotImplementedException(), new NotImplementedException("m"), new NotImplementedException(none),
            new NotImplementedException("m", cause));
        Messages(new FormatException(), new FormatException("m"), new FormatException(none),
            new FormatException("m", cause));
        Messages(new OutOfMemoryException(), new OutOfMemoryException("m"), new OutOfMemoryException(none),
            new OutOfMemoryException("m", cause));
        Messages(new TimeoutException(), new TimeoutException("m"), new TimeoutException(none),
            new TimeoutException("m", cause));
        Messages(new OperationCanceledException(), new OperationCanceledException("m"), new OperationCanceledException(none),
            new OperationCanceledException("m", cause));
        Messages(new RankException(), new RankException("m"), new RankException(none),
            new RankException("m", cause));
        Messages(new UnauthorizedAccessException(), new UnauthorizedAccessException("m"), new UnauthorizedAccessException(none),
            new UnauthorizedAccessException("m", cause));
        Messages(new StackOverflowException(), new StackOverflowException("m"), new StackOverflowException(none),
            new StackOverflowException("m", cause));
        Messages(new InsufficientExecutionStackException(), new InsufficientExecutionStackException("m"), new InsufficientExecutionStackException(none),
            new InsufficientExecutionStackException("m", cause));
        Messages(new IOException(), new IOException("m"), new IOException(none),
            new IOException("m", cause));
        Messages(new EndOfStreamException(), new EndOfStreamException("m"), new EndOfStreamException(none),
            new EndOfStreamException("m", cause));
        Messages(new InvalidDataException(), new InvalidDataException("m"), new InvalidDataException(none),
            new InvalidDataException("m", cause));
        Messages(new KeyNotFoundException(), new KeyNotFoundException("m"), new KeyNotFoundException(none),
            new KeyNotFoundException("m", cause));
        Messages(new ArgumentException(), new ArgumentException("m"), new ArgumentException(none),
            new ArgumentException("m", cause));
        Messages(new ArgumentNullException(), new ArgumentNullException("m"), new ArgumentNullException(none),
            new ArgumentNullException("m", cause));
        Messages(new ArgumentOutOfRangeException(), new ArgumentOutOfRangeException("m"), new ArgumentOutOfRangeException(none),
            new ArgumentOutOfRangeException("m", cause));
        Messages(new AggregateException(), new AggregateException("m"), new AggregateException(none),
            new AggregateException("m", cause));
        Messages(new Exception(), new Exception("m"), new Exception(none),
            new Exception("m", cause));

        Messages(new ArgumentException("m", "p"), new ArgumentException("m", "p", cause), new ArgumentException("m", ""),
            new ArgumentNullException("p", "m"), new ArgumentOutOfRangeException("p", "m"), new ArgumentOutOfRangeException("p", 3, "m"));
        Messages(new ObjectDisposedException("o"), new ObjectDisposedException(null), new ObjectDisposedException("o", "m"),
            new ObjectDisposedException("m", cause), new TypeInitializationException("T", cause));
        Show(new ArgumentNullException("p").ParamName, new ArgumentOutOfRangeException("p", 3, "m").ActualValue,
            new ObjectDisposedException(null).ObjectName, new TypeInitializationException("T", null).TypeName);
        var outer = new FormatException("outer", new IOException("", cause));
        Show(outer, outer.GetBaseException(), outer.InnerException.Message, outer.StackTrace);
        var all = new AggregateException("all", new AggregateException(cause, outer), new TimeoutException());
        Show(all.Message, all.InnerExceptions.Count, all.Flatten().Message, all.GetBaseException() == all,
            new AggregateException(new List<Exception> { outer }).GetBaseException() == outer);
        Show(new AggregateException("two", new List<Exception> { cause, new RankException("r") }));
        Fails(() => all.Handle(e => e is TimeoutException), () => all.Handle(e => true),
            () => new AggregateException(cause, null), () => new AggregateException("", (Exception)null),
            () => new AggregateException((Exception[])null), () => _ = all.InnerExceptions.Count switch { 0 => 1 });
    }
}
