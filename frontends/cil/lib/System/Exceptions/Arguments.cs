namespace System;

public class ArgumentException : SystemException
{
    readonly string paramName;

    public ArgumentException() : this(null, null, null) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, Exception inner) : this(message, null, inner) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }

    public ArgumentException(string message, string paramName, Exception inner)
        : base(message ?? "Value does not fall within the expected range.", inner) => this.paramName = paramName;

    public virtual string ParamName => paramName;

    public override string Message =>
        string.IsNullOrEmpty(paramName) ? base.Message : base.Message + " (Parameter '" + paramName + "')";
}

public class ArgumentNullException : ArgumentException
{
    const string Usual = "Value cannot be null.";

    public ArgumentNullException() : base(Usual) { }
    public ArgumentNullException(string paramName) : base(Usual, paramName) { }
    public ArgumentNullException(string paramName, string message) : base(message ?? Usual, paramName) { }
    public ArgumentNullException(string message, Exception inner) : base(message ?? Usual, inner) { }
}

public class ArgumentOutOfRangeException : ArgumentException
{
    const string Usual = "Specified argument was out of the range of valid values.";

    readonly object actualValue;

    // A call of `object.ToString` in `Message` would bring that method of every class into nearly every program.
    readonly Func<object, string> show;

    public ArgumentOutOfRangeException() : base(Usual) { }
    public ArgumentOutOfRangeException(string paramName) : base(Usual, paramName) { }
    public ArgumentOutOfRangeException(string paramName, string message) : base(message ?? Usual, paramName) { }
    public ArgumentOutOfRangeException(string message, Exception inner) : base(message ?? Usual, inner) { }

    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : this(paramName, actualValue, message, value => value.ToString()) { }

    internal ArgumentOutOfRangeException(string paramName, object actualValue, string message, Func<object, string> show)
        : base(message ?? Usual, paramName)
    {
        this.actualValue = actualValue;
        this.show = show;
    }

    public virtual object ActualValue => actualValue;

    public override string Message =>
        actualValue == null ? base.Message : base.Message + "\nActual value was " + show(actualValue) + ".";
}
