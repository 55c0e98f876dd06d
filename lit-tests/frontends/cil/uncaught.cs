// An exception that nothing catches gives the C# file and lines, with and without inlining.
// RUN: csc %t.dll %s
// RUN: not run-both %t.dll -O0 2>&1 | FileCheck %s
// RUN: not run-both %t.dll -O2 2>&1 | FileCheck %s
using System;
using System.Collections.Generic;

static class Program
{
    // CHECK: Traceback (most recent call last):
    // CHECK-NEXT: uncaught.cs", line [[@LINE+3]], in Program.Main
    static void Main()
    {
        Console.WriteLine(Find(new List<int> { 1 }, 0));
    }

    // CHECK-NEXT: uncaught.cs", line [[@LINE+4]], in Program.Find
    static int Find(List<int> items, int zero)
    {
        try { return items[0] / zero; }
        catch (DivideByZeroException cause) { throw new InvalidOperationException("no quotient", cause); }
    }
    // CHECK-NEXT: System.InvalidOperationException: no quotient
    // CHECK-NEXT: ---> System.DivideByZeroException: Attempted to divide by zero.
}
