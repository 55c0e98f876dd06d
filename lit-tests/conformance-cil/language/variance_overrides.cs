// Variance, covariant arrays, generic virtual methods, and interfaces that are implemented again.
using System;
using System.Collections.Generic;

interface ISource<out T> { T Next(); }
interface ISink<in T> { string Take(T item); }
class Animal { public override string ToString() => "animal"; }
class Cat : Animal { public override string ToString() => "cat"; }
class Shelter : ISource<Cat>, ISink<Animal> { public Cat Next() => new Cat(); public string Take(Animal a) => "took " + a; }
class Both : ISource<Cat>, ISource<string> { Cat ISource<Cat>.Next() => new Cat(); string ISource<string>.Next() => "text"; }

class Base<T>
{
    public virtual string Pick(T value) => "base of T";
    public virtual string Pick(int value) => "base of int";
    public virtual string Wrap<U>(U value) => "base " + value;
    public string Ask(T value) => Pick(value);
}
class Middle<T> : Base<T> { public override string Pick(T value) => "middle of T"; }
class Last : Middle<int> { public override string Wrap<U>(U value) => "last " + base.Wrap(value); }

interface IName { string Name(); }
class Plain : IName { public string Name() => "plain"; }
class Hides : Plain { public new string Name() => "hides"; }
class Again : Hides, IName { }
class Lends { public virtual string Name() => "lent"; }
class Borrows : Lends, IName { }
class Changes : Borrows { public override string Name() => "changed"; }

interface IStep { void Step(); int Count { get; } }
struct Counter : IStep { public int Count { get; private set; } public void Step() => Count++; }
class Tally : IStep { public int Count { get; private set; } public void Step() => Count++; }
struct Ticks { int count; public override string ToString() => "tick" + count++; }
struct Pair { public string Name; public double Weight; }
record Point(int X, int Y);
record Point3(int X, int Y, int Z) : Point(X, Y);

namespace System.Runtime.CompilerServices { static class IsExternalInit { } }

static class Program
{
    static void Show(string what, object value) => Console.WriteLine(what + " = " + value);
    static int Twice<T>(T stepper) where T : IStep { stepper.Step(); stepper.Step(); return stepper.Count; }
    static int First<T>(T[] steppers) where T : IStep { steppers[0].Step(); return steppers[0].Count; }
    static T Make<T>() where T : new() => new T();
    static string Loud(this Animal animal) => animal + "!";
    static void Replace(ref Animal place) => place = new Animal();

    static void Try(string what, Action action)
    {
        try { action(); Show(what, "fine"); }
        catch (Exception e) { Show(what, e.GetType().Name); }
    }

    static void Main()
    {
        var shelter = new Shelter();
        ISource<Animal> source = shelter;
        ISink<Cat> sink = shelter;
        Show("interfaces", source.Next() + " " + sink.Take(new Cat()) + " " + ((ISource<Animal>)new Both()).Next());
        object boxed = shelter;
        Show("tests", (boxed is ISource<object>) + " " + (boxed is ISource<string>) + " " + (boxed is ISink<Cat>) + " " + (boxed is ISink<object>));
        Func<Cat> cats = shelter.Next;
        Func<object> anything = cats;
        Func<Cat, string> take = (Func<Animal, string>)shelter.Take;
        Func<string> loud = new Cat().Loud;
        Show("delegates", anything() + " " + take(new Cat()) + " " + loud() + " " + (anything is Func<Animal>) + " " + (anything is Func<string>));
        Try("joining unlike delegates", () => anything += () => 1);

        Animal[] animals = new Cat[] { new Cat() };
        IList<Animal> list = animals;
        Show("arrays", list[0] + " " + ((object)animals is Cat[]) + " " + ((object)animals is IEnumerable<object>) + " " + ((object)new int[0] is object[]));
        foreach (Animal each in (IEnumerable<Animal>)animals) Show("each", each);
        Try("store a cat", () => animals[0] = new Cat());
        Try("store null", () => animals[0] = null);
        Try("store an animal", () => animals[0] = new Animal());
        Try("store through a list", () => list[0] = new Animal());
        Try("address", () => Replace(ref animals[0]));
        Animal[][] nested = new Cat[1][];
        Try("nested", () => nested[0] = new Animal[0]);

        Base<int> last = new Last();
        Show("overloads", last.Ask(1) + ", " + last.Pick(1) + ", " + last.Wrap(2L) + ", " + last.Wrap("s") + ", " + new Base<Cat>().Wrap('c'));
        foreach (IName named in new IName[] { new Plain(), new Hides(), new Again(), new Borrows(), new Changes() }) Show("name", named.Name());
        Show("constrained", Twice(new Counter()) + " " + Twice(new Tally()) + " " + First(new Counter[1]) + " " + First<IStep>(new[] { new Tally() }));
        Show("new()", Make<Counter>().Count + " " + Make<Cat>());
        Func<int> bound = new Counter().GetHashCode;
        Show("of a struct", bound() == new Counter().GetHashCode());

        object one = new Pair { Name = "a" + 1, Weight = 2 }, other = new Pair { Name = "a1", Weight = 2 };
        Show("struct equality", one.Equals(other) + " " + (one.GetHashCode() == other.GetHashCode()) + " " + one.Equals(new Pair()) + " " + one);
        Point point = new Point3(1, 2, 3);
        Show("records", point + " " + (point == new Point(1, 2)) + " " + (point with { X = 1 } == point) + " " + (point with { Y = 9 }));
        try { Show("cast", (Cat)boxed); } catch (InvalidCastException e) { Show("cast", e.Message); }
        try { Show("unbox", (int)one); } catch (InvalidCastException e) { Show("unbox", e.Message); }
        try { Show("nullable", (StringComparison?)(object)1); } catch (InvalidCastException e) { Show("nullable", e.Message); }
        Ticks? ticks = new Ticks();
        Show("a nullable's own value", ticks.ToString() + ticks.ToString() + (cats is ICloneable));
        Show("types", typeof(List<int[]>) + " " + last.GetType().Name + " " + (last.GetType() == typeof(Last)) + " " + cats.GetType().Name + " " + new int[1, 1]);
    }
}
