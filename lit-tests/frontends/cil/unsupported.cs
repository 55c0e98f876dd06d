// What is not supported is named at its line, with its method, and all at once. Code that nothing reaches may have anything.
// RUN: csc %t.dll %s -unsafe && not terrace check %t.dll 2>&1 | FileCheck %s --implicit-check-not=error
// RUN: csc %t.dll %s -unsafe -debug- && not terrace check %t.dll 2>&1 | FileCheck %s --check-prefix=BARE
// RUN: csc %t.dll %s -unsafe -target:library && not terrace check %t.dll 2>&1 | FileCheck %s --check-prefix=LIBRARY --implicit-check-not=error
using System;
using System.Runtime.InteropServices;

static class Program
{
    [DllImport("libc")] static extern int getpid();
    [DllImport("host")] static extern void Jump();

    static void Members()
    {
        // CHECK-DAG: unsupported.cs:[[@LINE+2]]:9: error: the core library has no `System.IO.File` (in `Program.Members` at IL_
        // BARE: error: {{.*}}.dll: the core library has no `System.IO.File` (in `Program.Members` at IL_
        System.IO.File.Delete("nothing");
        // CHECK-DAG: unsupported.cs:[[@LINE+1]]:9: error: the core library has no `System.Console.Beep(Int32, Int32)`
        Console.Beep(440, 1);
    }

    // CHECK-DAG: unsupported.cs:[[@LINE+1]]:{{.*}}: error: the instruction `localloc` cannot be verified, so it is not supported (in `Program.Stack`
    static unsafe long Stack(int count) { int* items = stackalloc int[count]; return (long)items; }

    // CHECK-DAG: unsupported.cs:[[@LINE+1]]:{{.*}}: error: `Program.getpid` is native code in `libc`, which cannot be called
    static int Native() => getpid();

    // CHECK-DAG: unsupported.cs:[[@LINE+1]]:{{.*}}: error: `Program.Jump` is a function of a host, and there is none
    static void Hosted() => Jump();

    // CHECK-DAG: unsupported.cs:[[@LINE+1]]:{{.*}}: error: a type has more than 128 parts; generics may not grow without end
    static int Grow<T>(int n) => n == 0 ? 0 : Grow<T[]>(n - 1);

    // CHECK-DAG: unsupported.cs:[[@LINE+1]]:{{.*}}: error: `typeof` of `void`, or of a generic type without its arguments, is not supported
    static Type Open() => typeof(Action<>);

    // A library is checked from its public methods, and may have any host.
    // LIBRARY: unsupported.cs:[[@LINE+1]]:{{.*}}: error: the core library has no `System.Decimal`
    public static object Unreached() { Hosted(); return 1.5m; }

    static void Main() { Members(); Stack(1); Native(); Hosted(); Grow<int>(3); Open(); }
}
