using Terrace;

namespace System;

public static class Environment
{
    public static int ExitCode { get; set; }
    public static int CurrentManagedThreadId => 1;
    public static string NewLine => "\n";
    public static int TickCount => unchecked((int)(Diagnostics.Stopwatch.GetTimestamp() / 1_000_000));
    public static void Exit(int status) => Outside.terrace_exit(status);
}
