using System.IO;
using System.Text;
using Terrace;
using static Terrace.TextErrors;

namespace System;

public static class Console
{
    // Until a program asks for the writer or sets one, it prints without any, and so has none of their code.
    static TextWriter output, error;
    static TextReader input;
    static Encoding outputEncoding;
    static WholePairs printed;

    public static TextWriter Out => output ??= new StandardOutput();
    public static TextWriter Error => error ??= new StandardError();
    public static TextReader In => input ??= new StandardInput();
    public static void SetOut(TextWriter writer) => output = NotNull(writer, "newOut");
    public static void SetError(TextWriter writer) => error = NotNull(writer, "newError");
    public static void SetIn(TextReader reader) => input = NotNull(reader, "newIn");

    public static Encoding OutputEncoding
    {
        get => outputEncoding ??= new UTF8Encoding();
        set
        {
            if (NotNull(value, "value") is not UTF8Encoding) throw new NotSupportedException("The console only writes UTF-8.");
        }
    }

    public static int Read() => In.Read();
    public static string ReadLine() => In.ReadLine();

    public static void Write(string value) { if (output == null) Print(value); else output.Write(value); }
    public static void Write(char value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(char[] buffer) { if (output == null) Print(new string(buffer)); else output.Write(buffer); }

    public static void Write(char[] buffer, int index, int count)
    {
        if (output == null) Print(TextWriter.TextOf(buffer, index, count));
        else output.Write(buffer, index, count);
    }

    public static void Write(object value) { if (output == null) Print(TextOf(value)); else output.Write(value); }
    public static void Write(bool value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(int value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(uint value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(long value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(ulong value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(float value) { if (output == null) Print(value.ToString()); else output.Write(value); }
    public static void Write(double value) { if (output == null) Print(value.ToString()); else output.Write(value); }

    public static void Write(string format, object a)
    {
        if (output == null) Print(string.Format(format, a));
        else output.Write(format, a);
    }

    public static void Write(string format, object a, object b)
    {
        if (output == null) Print(string.Format(format, a, b));
        else output.Write(format, a, b);
    }

    public static void Write(string format, object a, object b, object c)
    {
        if (output == null) Print(string.Format(format, a, b, c));
        else output.Write(format, a, b, c);
    }

    public static void Write(string format, params object[] args)
    {
        args ??= new object[2];
        if (output == null) Print(string.Format(format, args));
        else output.Write(format, args);
    }

    public static void WriteLine() { if (output == null) PrintLine(null); else output.WriteLine(); }
    public static void WriteLine(string value) { if (output == null) PrintLine(value); else output.WriteLine(value); }
    public static void WriteLine(char value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }

    public static void WriteLine(char[] buffer)
    {
        if (output == null) PrintLine(new string(buffer));
        else output.WriteLine(buffer);
    }

    public static void WriteLine(char[] buffer, int index, int count)
    {
        if (output == null) PrintLine(TextWriter.TextOf(buffer, index, count));
        else output.WriteLine(buffer, index, count);
    }

    public static void WriteLine(object value) { if (output == null) PrintLine(TextOf(value)); else output.WriteLine(value); }
    public static void WriteLine(bool value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }
    public static void WriteLine(int value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }
    public static void WriteLine(uint value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }
    public static void WriteLine(long value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }
    public static void WriteLine(ulong value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }
    public static void WriteLine(float value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }
    public static void WriteLine(double value) { if (output == null) PrintLine(value.ToString()); else output.WriteLine(value); }

    public static void WriteLine(string format, object a)
    {
        if (output == null) PrintLine(string.Format(format, a));
        else output.WriteLine(format, a);
    }

    public static void WriteLine(string format, object a, object b)
    {
        if (output == null) PrintLine(string.Format(format, a, b));
        else output.WriteLine(format, a, b);
    }

    public static void WriteLine(string format, object a, object b, object c)
    {
        if (output == null) PrintLine(string.Format(format, a, b, c));
        else output.WriteLine(format, a, b, c);
    }

    public static void WriteLine(string format, params object[] args)
    {
        args ??= new object[2];
        if (output == null) PrintLine(string.Format(format, args));
        else output.WriteLine(format, args);
    }

    internal static void Print(string value)
    {
        if (!string.IsNullOrEmpty(value)) Native.terrace_print_str(Support.ToHost(printed.Pass(value)));
    }

    static void PrintLine(string value)
    {
        Print(value);
        if (printed.IsWaiting) Print("\n");
        else Native.terrace_print_newline();
    }

    static string TextOf(object value) =>
        value is IFormattable formattable ? formattable.ToString(null, null) : value?.ToString();
}
