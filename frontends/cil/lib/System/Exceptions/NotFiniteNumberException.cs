namespace System;

public class NotFiniteNumberException : ArithmeticException
{
    public NotFiniteNumberException() : this(null) { }
    public NotFiniteNumberException(string message) : this(message, (Exception)null) { }
    public NotFiniteNumberException(string message, Exception inner)
        : base(message ?? "Number encountered was not a finite quantity.", inner) { }

    public NotFiniteNumberException(double number) : base() => OffendingNumber = number;
    public NotFiniteNumberException(string message, double number) : this(message, number, null) { }
    public NotFiniteNumberException(string message, double number, Exception inner) : this(message, inner) =>
        OffendingNumber = number;

    public double OffendingNumber { get; }
}
