namespace System.Collections.Generic;

public class KeyNotFoundException : SystemException
{
    public KeyNotFoundException() : this(null, null) { }
    public KeyNotFoundException(string message) : this(message, null) { }
    public KeyNotFoundException(string message, Exception inner)
        : base(message ?? "The given key was not present in the dictionary.", inner) { }
}
