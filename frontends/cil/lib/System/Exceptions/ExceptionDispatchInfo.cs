namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    ExceptionDispatchInfo(Exception source) => SourceException = source;

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) => new(source ?? throw new ArgumentNullException("source"));
    public void Throw() => throw SourceException;
}
