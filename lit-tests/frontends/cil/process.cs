// Arguments, input, the exit status, an executable with lines for a debugger, and the IR as text at each level.
// RUN: csc %t.dll %s
// DEFINE: %{status} = sh -c 'echo typed | "$@"; echo "status $?"' -
// RUN: %{status} terrace run --backend=vm %t.dll -- one 'zwölf😀' | FileCheck %s
// RUN: terrace build -g %t.dll -o %t.exe && %{status} %t.exe one 'zwölf😀' | FileCheck %s
// RUN: llvm-dwarfdump --debug-line %t.exe | FileCheck %s --check-prefix=LINES
// RUN: terrace opt %t.dll -o %t.class.mlir && %{status} terrace run -O0 %t.class.mlir -- one 'zwölf😀' | FileCheck %s
// RUN: terrace opt %t.dll --to mem -o %t.mem.mlir && %{status} terrace run --backend=vm %t.mem.mlir -- one 'zwölf😀' | FileCheck %s
// RUN: terrace layout %t.dll | FileCheck %s --check-prefix=LAYOUT
using System;
using System.Runtime.CompilerServices;

namespace System.Runtime.CompilerServices { class ModuleInitializerAttribute : Attribute { } }

// LAYOUT: app.Word
class Word
{
    public string Text;
    public override string ToString() => Text + " has " + Text.Length;
}

static class Program
{
    // CHECK: first
    [ModuleInitializer] internal static void First() => Console.WriteLine("first");

    // CHECK-NEXT: one has 3
    // CHECK-NEXT: zwölf😀 has 7
    // CHECK-NEXT: typed
    // CHECK-NEXT: status 42
    // LINES: process.cs
    static int Main(string[] arguments)
    {
        foreach (string text in arguments) Console.WriteLine(new Word { Text = text });
        try { Console.WriteLine(Console.ReadLine()); }
        catch (Exception) when (arguments.Length > 0) { }
        return 40 + arguments.Length;
    }
}
