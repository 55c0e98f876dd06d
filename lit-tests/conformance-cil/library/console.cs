// Console, and the readers and writers of text that it can be pointed at.
using System;
using System.Globalization;
using System.IO;
using System.Text;

class Shouting : TextWriter
{
    readonly TextWriter target;

    public Shouting(TextWriter target) => this.target = target;
    public override Encoding Encoding => Encoding.ASCII;
    public override void Write(char value) => target.Write(char.ToUpper(value));
    public override void WriteLine(int value) => base.WriteLine(-value);
    protected override void Dispose(bool disposing) => target.WriteLine("disposed of " + CoreNewLine.Length);
}

class Letters : TextReader
{
    int place;

    public override int Read() => place < 9 ? "ab\ncdefgh"[place++] : -1;
}

static class Program
{
    static readonly char[] Abc = { 'a', 'b', 'c' };

    static void Try(params Action[] actions)
    {
        foreach (Action action in actions)
            try { action(); }
            catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace('\n', ' ')); }
    }

    static void UseConsole()
    {
        Console.Write("s"); Console.Write('c'); Console.Write(Abc); Console.Write(Abc, 1, 1); Console.Write((object)'o');
        Console.Write(true); Console.Write(-1); Console.Write(2u); Console.Write(3L); Console.Write(4UL); Console.Write(0.5f);
        Console.Write(0.25); Console.Write("{0}", 1); Console.Write("{1}", 1, 2); Console.Write("{2}", 1, 2, 3);
        Console.Write("{3}", 1, 2, 3, 4); Console.Write((string)null); Console.Write((object)null); Console.Write((char[])null);
        Console.WriteLine(); Console.WriteLine("s"); Console.WriteLine('c'); Console.WriteLine(Abc); Console.WriteLine(Abc, 1, 1);
        Console.WriteLine((object)'o'); Console.WriteLine(true); Console.WriteLine(-1); Console.WriteLine(2u); Console.WriteLine(3L);
        Console.WriteLine(4UL); Console.WriteLine(0.5f); Console.WriteLine(0.25); Console.WriteLine("{0}", 1);
        Console.WriteLine("{1}", 1, 2); Console.WriteLine("{2}", 1, 2, 3); Console.WriteLine("{3}", 1, 2, 3, 4);
        Console.WriteLine((object)null); Console.WriteLine("<{0}>", null);
        foreach (char unit in "é\U0001F600\uDE00\uD83D") Console.Write(unit);
        Console.WriteLine();
    }

    static void Drain(TextReader reader)
    {
        var buffer = new char[4];
        Console.WriteLine(string.Join("|", reader.Peek(), reader.Read(), reader.ReadLine(), reader.Read(buffer, 0, 2),
            reader.ReadBlock(buffer, 2, 2), new string(buffer).Trim('\0'), reader.ReadToEnd(), reader.ReadLine() ?? "end",
            reader.Read()));
        reader.Close();
        reader.Dispose();
    }

    static void Main()
    {
        Console.OutputEncoding = Encoding.UTF8;
        UseConsole();
        Try(() => Console.Write(Abc, 2, 2), () => Console.Write(Abc, -1, 2), () => Console.WriteLine((char[])null, 0, 0),
            () => Console.SetOut(null), () => Console.SetError(null), () => Console.SetIn(null));

        TextWriter original = Console.Out;
        original.Flush();
        Console.WriteLine(original.Encoding.WebName + " " + Console.OutputEncoding.WebName);
        using (var shouting = new Shouting(original))
        {
            Console.SetOut(shouting);
            UseConsole();
        }
        var captured = new StringWriter { NewLine = ";" };
        Console.SetOut(captured);
        UseConsole();
        Console.SetOut(original);
        Console.WriteLine(captured + captured.NewLine + captured.GetStringBuilder().Length + captured.Encoding.WebName);
        captured.Close();
        Try(() => captured.Write('a'), () => new StringWriter((StringBuilder)null), () => new StringReader(null));
        TextWriter.Null.WriteLine("unseen");

        var builder = new StringBuilder();
        Console.Error.Write("");
        Console.SetError(new StringWriter(builder, CultureInfo.InvariantCulture));
        Console.Error.Write("error {0}", 1);
        new StringWriter(builder).Write(new StringWriter(CultureInfo.InvariantCulture).FormatProvider == CultureInfo.InvariantCulture);
        Console.WriteLine(builder);

        var reader = new StringReader("ab\r\ncdefgh");
        Drain(reader);
        Drain(new Letters());
        Drain(TextReader.Null);
        Try(() => reader.Peek(), () => new StringReader("a").Read(Abc, 2, 2));
        Console.SetIn(new StringReader("xone\rtwo\n\r\nthree"));
        Console.WriteLine(Console.Read() + " " + Console.In.Peek());
        for (string line; (line = Console.ReadLine()) != null;) Console.WriteLine("<" + line + ">");
    }
}
