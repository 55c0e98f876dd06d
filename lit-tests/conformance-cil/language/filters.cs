// Filters run before any finally, from the innermost outwards, and see the frame that they are written in.
using System;
using System.Collections.Generic;

class Boom : Exception { public int Code; public Boom(int code) : base("boom " + code) { Code = code; } }
class Other : Exception { }

static class Program
{
    static int shared;
    static bool Say(string text, bool answer) { Console.WriteLine("  " + text); return answer; }
    static void Guarded(string name, Action action) { try { action(); } finally { Say("finally " + name + " sees " + shared, true); } }
    static bool Throws() { try { throw new Other(); } finally { Say("finally in the filter", true); } }

    static bool Catches()
    {
        try { Guarded("within", () => throw new Other()); }
        catch (Other) when (Say("filter in a filter", true)) { return true; }
        return false;
    }

    static int Depth(int n)
    {
        try { return n == 0 ? throw new Boom(2) : Depth(n - 1) + 10; }
        catch (Boom b) when (Say("depth " + n, b.Code == n)) { return n; }
        finally { Say("leaves " + n, true); }
    }

    static void Swallows() { try { throw new Boom(1); } catch (Boom) { Say("caught below, so no filter runs", true); } }
    static void PassesOn() { try { throw new Boom(1); } catch (Other) { Say("wrong", true); } finally { Say("passed", true); } }
    static void Rethrows() { try { Guarded("first", () => throw new Boom(3)); } catch (Boom) { Say("rethrows", true); throw; } }

    static IEnumerable<int> Numbers()
    {
        try { yield return 1; throw new Boom(4); }
        finally { Say("iterator ends", true); }
    }

    static string Generic<T>(Exception thrown, string label) where T : Exception
    {
        try { throw thrown; }
        catch (T) when ((label += "!").Length > 5) { return label + " long"; }
        catch (T) { return label + " short"; }
        catch { return label + " other"; }
    }

    static void Case(string name, Action action)
    {
        Console.WriteLine(name);
        try { action(); }
        catch (Boom b) when (Say("outer filter " + b.Code, (shared += 5) > 0)) { Say("outer catch " + b.Code, true); }
        catch (Exception e) { Say("last resort " + (e is Other), true); }
    }

    static void Main()
    {
        Case("order", () => Guarded("outer", () => Guarded("inner", () => throw new Boom(0))));
        Case("a filter that throws declines", () => { try { throw new Boom(1); } catch when (Throws()) { Say("wrong", true); } });
        Case("a filter may catch", () => { try { Guarded("body", () => throw new Boom(1)); } catch when (Catches()) { Say("taken", true); } });
        Case("recursion", () => Say("result " + Depth(4), true));
        Case("catch below", Swallows);
        Case("other class below", PassesOn);
        Case("rethrow searches again", () => Guarded("second", Rethrows));
        Case("iterator", () => { foreach (int n in Numbers()) Say("item " + n, true); });
        Case("a finally that catches", () => { try { throw new Boom(5); } finally { Swallows(); Say("still unwinding", true); } });
        Case("a finally that throws", () => Guarded("around", () => { try { throw new Boom(6); } finally { throw new Other(); } }));
        Case("replaced and then restored", () =>
        {
            try { throw new Boom(7); }
            finally
            {
                try { try { throw new Boom(8); } finally { throw new Other(); } }
                catch (Other) { Say("the second is dropped", true); }
            }
        });
        Case("a throw in a catch", () => { try { throw new Other(); } catch (Other) when (Say("own", true)) { throw new Boom(9); } });
        Case("faults", () => { int zero = shared - shared; try { Guarded("division", () => shared /= zero); } catch (DivideByZeroException) when (Say("zero", true)) { } });
        Case("loop", () =>
        {
            for (int i = 0; i < 4; i++)
                try { if (i != 2) throw new Boom(i); }
                catch (Boom) when (i++ == 0) { continue; }
        });
        Console.WriteLine(Generic<Boom>(new Boom(0), "a") + ", " + Generic<Boom>(new Boom(0), "abcdef") + ", " + Generic<Other>(new Boom(0), "b"));
    }
}
