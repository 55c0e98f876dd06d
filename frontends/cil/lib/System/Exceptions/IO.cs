namespace System.IO;

public class IOException : SystemException
{
    public IOException() : this(null, null) { }
    public IOException(string message) : this(message, null) { }
    public IOException(string message, Exception inner)
        : base(message ?? "I/O error occurred.", inner) { }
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
