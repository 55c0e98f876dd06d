namespace System;

public class ObjectDisposedException : InvalidOperationException
{
    const string Usual = "Cannot access a disposed object.";

    public ObjectDisposedException(string objectName) : this(objectName, Usual) { }
    public ObjectDisposedException(string objectName, string message) : base(message ?? Usual) => ObjectName = objectName ?? "";
    public ObjectDisposedException(string message, Exception inner) : base(message ?? Usual, inner) => ObjectName = "";

    public string ObjectName { get; }

    public override string Message =>
        ObjectName.Length == 0 ? base.Message : base.Message + "\nObject name: '" + ObjectName + "'.";
}
