namespace System.Runtime.CompilerServices;

public sealed class SwitchExpressionException : InvalidOperationException
{
    const string Usual = "Non-exhaustive switch expression failed to match its input.";

    public SwitchExpressionException() : base(Usual) { }
    public SwitchExpressionException(Exception inner) : base(Usual, inner) { }
    public SwitchExpressionException(object unmatchedValue) : base(Usual) => UnmatchedValue = unmatchedValue;
    public SwitchExpressionException(string message) : base(message ?? Usual) { }
    public SwitchExpressionException(string message, Exception inner) : base(message ?? Usual, inner) { }

    public object UnmatchedValue { get; }

    public override string Message =>
        UnmatchedValue == null ? base.Message : base.Message + "\nUnmatched value was " + UnmatchedValue + ".";
}
