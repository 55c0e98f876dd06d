namespace System.IO;

public class FileNotFoundException : IOException
{
    readonly string text;

    public FileNotFoundException() : this("Unable to find the specified file.") { }
    public FileNotFoundException(string message) : this(message, null, null) { }
    public FileNotFoundException(string message, Exception inner) : this(message, null, inner) { }
    public FileNotFoundException(string message, string fileName) : this(message, fileName, null) { }

    public FileNotFoundException(string message, string fileName, Exception inner) : base(message, inner)
    {
        text = message;
        FileName = fileName;
    }

    public string FileName { get; }

    public override string Message =>
        text != null || FileName == null ? text
        : "Could not load file or assembly '" + FileName + "'. The system cannot find the file specified.\n";

    public override string ToString() =>
        ClassName() + ": " + Message + (string.IsNullOrEmpty(FileName) ? "" : "\nFile name: '" + FileName + "'")
            + (InnerException == null ? "" : "\n ---> " + InnerException.ToString());
}
