using Terrace;

namespace System;

public static class Console
{
    public static void Write(string value) => Native.terrace_print_str(Support.ToHost(value ?? ""));
    public static void WriteLine() => Native.terrace_print_newline();
    public static void WriteLine(string value) { Write(value); WriteLine(); }
}
