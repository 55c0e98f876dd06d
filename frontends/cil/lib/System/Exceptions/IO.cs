namespace System.IO;

public class IOException : SystemException
{
    public IOException() : base("I/O error occurred.") { }
    public IOException(string message) : base(message) { }
    public IOException(string message, Exception inner) : base(message, inner) { }
}

public class EndOfStreamException : IOException
{
    public EndOfStreamException() : this(null, null) { }
    public EndOfStreamException(string message) : this(message, null) { }
    public EndOfStreamException(string message, Exception inner)
        : base(message ?? "Attempted to read past the end of the stream.", inner) { }
}

public sealed class InvalidDataException : SystemException
{
    public InvalidDataException() : this(null, null) { }
    public InvalidDataException(string message) : this(message, null) { }
    public InvalidDataException(string message, Exception inner)
        : base(message ?? "Found invalid data while decoding.", inner) { }
}
