//! Scripts in C#. These need the .NET SDK in `$DOTNET_ROOT`, which `./dev test` installs; without it they do nothing.

use super::{Point, fails, host};
use std::process::Command;
use std::sync::{Arc, Mutex};
use terrace::embed::{Callback, Coroutine, ErrorKind, Host, Limits, Object, Script, Step};

const USINGS: &str = "using System; using System.Collections; using System.Collections.Generic; using System.Runtime.InteropServices; ";

pub fn compile(source: &str) -> Option<Vec<u8>> {
    if std::env::var_os("DOTNET_ROOT").is_none() {
        eprintln!("skipped: there is no .NET SDK in $DOTNET_ROOT");
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.cs"), USINGS.to_owned() + source).unwrap();
    let csc = concat!(env!("CARGO_MANIFEST_DIR"), "/../../lit-tests/csc.sh");
    let run = Command::new(csc)
        .args(["game.dll", "game.cs", "-target:library"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
    Some(std::fs::read(folder.path().join("game.dll")).unwrap())
}

#[track_caller]
fn load(host: &Host, source: &str) -> Option<Script> {
    let assembly = compile(source)?;
    Some(host.load("game.dll", assembly).unwrap_or_else(|error| panic!("{error}")))
}

#[test]
fn values_cross_in_both_directions() {
    let source = "
        enum Mood : byte { Calm, Wild }
        struct Point { public double Y { get; set; } public double X; }
        struct Secret { public int Value; }
        namespace Game.Rules { static class All {
            public static int Add(int a, int b) => a + b;
            public static double Add(double a, double b) => a + b + 0.5;
            public static int Same(short a) => a;
            public static long Same(long a) => a;
            public static ulong Huge() => ulong.MaxValue;
            public static Mood Next(Mood mood, bool moves) => moves ? mood + 1 : mood;
            public static string Units(string text, char last) => text?.Insert(0, text.Length + \" \") + last;
            public static string Nothing() => null;
            public static float[] Halves(List<int?> items) => items.ConvertAll(item => (item ?? -2) / 2f).ToArray();
            public static (Point?, string[]) Mirror((Point, string) both) =>
                (new Point { X = both.Item1.Y, Y = both.Item1.X }, new[] { both.Item2, null });
            public static Secret Hidden() => default;
            static int Private() => 1;
        } }";
    let Some(script) = load(&host().structure::<Point>(), source) else { return };
    let name = |method: &str| format!("Game.Rules.All.{method}");
    assert_eq!(script.call::<i32>(name("Add"), (2, 3)).unwrap(), 5);
    assert_eq!(script.call::<f64>(name("Add"), (2.0, 3.0)).unwrap(), 5.5);
    fails(
        script.call::<i32>(name("Add"), (2, 3.0)),
        ErrorKind::Type,
        "(f64, f64) -> f64 and (i64, i64) -> i64",
    );
    fails(script.call::<i32>(name("Add"), (1i64 << 31, 0)), ErrorKind::Raised, "OverflowException");
    assert_eq!(script.call::<i64>(name("Same"), (1i64 << 40,)).unwrap(), 1 << 40);
    fails(script.call::<u64>(name("Huge"), ()), ErrorKind::Raised, "OverflowException");
    assert_eq!(script.call::<u8>(name("Next"), (0, true)).unwrap(), 1);
    assert_eq!(script.call::<String>(name("Units"), ("é😀", 33)).unwrap(), "3 é😀!");
    assert_eq!(script.call::<String>(name("Units"), (None::<&str>, 33)).unwrap(), "!");
    assert_eq!(script.call::<Option<String>>(name("Nothing"), ()).unwrap(), None);
    fails(script.call::<String>(name("Nothing"), ()), ErrorKind::Type, "null");
    assert_eq!(script.call::<Vec<f32>>(name("Halves"), ([Some(3), None],)).unwrap(), [1.5, -1.0]);
    let mirrored: (Option<Point>, Vec<Option<String>>) =
        script.call(name("Mirror"), ((Point { x: 1.0, y: 2.0 }, "a"),)).unwrap();
    assert_eq!(mirrored, (Some(Point { x: 2.0, y: 1.0 }), vec![Some("a".to_owned()), None]));
    fails(script.call::<()>(name("Hidden"), ()), ErrorKind::Type, "cannot pass");
    assert!(!script.has_function(&name("Private")));
}

#[test]
fn objects_callbacks_and_iterators_are_held_by_the_host() {
    let source = "
        interface IShape { int Sides { get; } }
        class Square : IShape { public virtual int Sides => 4; }
        class Odd : Square { public override int Sides => 5; }
        static class Game {
            [DllImport(\"host\", EntryPoint = \"subscribe\")] static extern void Subscribe(Func<int, string> handler);
            public static void Start(string name) { int total = 0; Subscribe(n => name + (total += n)); }
            public static IEnumerable<int> Count(int to) {
                try { for (int i = 1; i <= to; i++) yield return 6 / (3 - i); }
                finally { Console.WriteLine(\"done\"); }
            }
            public static IEnumerator Wait() { yield return null; yield return new Square(); }
            public static int Sum(IEnumerable<int> items) { int sum = 0; foreach (int item in items) sum += item; return sum; }
        }";
    let (handlers, printed) = (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(String::new())));
    let (kept, text) = (handlers.clone(), printed.clone());
    let host = host()
        .function("subscribe", move |handler: Callback<(i32,), String>| kept.lock().unwrap().push(handler))
        .on_print(move |line| text.lock().unwrap().push_str(line));
    let Some(script) = load(&host, source) else { return };

    let odd: Object = script.call("Odd.new", ()).unwrap();
    assert_eq!(script.call::<i32>("Square.get_Sides", (&odd,)).unwrap(), 5);
    assert_eq!(script.call::<i32>("IShape.get_Sides", (&odd,)).unwrap(), 5);
    let square: Object = script.call("Square.new", ()).unwrap();
    fails(
        script.call::<i32>("Odd.get_Sides", (&square,)),
        ErrorKind::Type,
        "needs a `Odd`, but was given a `Square`",
    );
    fails(
        script.call::<i32>("Odd.get_Sides", (None::<Object>,)),
        ErrorKind::Raised,
        "NullReferenceException",
    );

    script.call::<()>("Game.Start", ("score ",)).unwrap();
    let handler = handlers.lock().unwrap().pop().unwrap();
    assert_eq!([2, 3].map(|points| handler.call(&script, (points,)).unwrap()), ["score 2", "score 5"]);

    let count = |to: i32| script.call::<Coroutine<i32>>("Game.Count", (to,)).unwrap();
    assert_eq!(count(2).iter(&script).map(Result::unwrap).collect::<Vec<_>>(), [3, 6]);
    let mut early = count(2);
    assert_eq!(early.resume(&script).unwrap(), Step::Yielded(3));
    early.close(&script).unwrap();
    fails(early.resume(&script), ErrorKind::Finished, "already ended");
    fails(count(3).iter(&script).last().unwrap(), ErrorKind::Raised, "DivideByZeroException");
    assert_eq!(script.call::<i32>("Game.Sum", (count(2),)).unwrap(), 9);
    assert_eq!(*printed.lock().unwrap(), "done\n".repeat(4));
    let mut waits: Coroutine<Option<Object>> = script.call("Game.Wait", ()).unwrap();
    assert_eq!(waits.iter(&script).map(|item| item.unwrap().is_some()).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn errors_and_limits_leave_the_script_usable() {
    let source = "static class Game {
            [DllImport(\"host\")] static extern int reenter(int depth);
            static int asked;
            public static int Divide(int by) => 6 / by;
            public static int Spin() { try { while (true) { } } catch when (++asked > 0) { return 1; } }
            public static int Deep(int n) => Deep(n + 1) + Deep(n + 2);
            public static int Grow() { var all = new List<long[]>(); while (true) all.Add(new long[1000]); }
            public static int Asked() => asked;
            public static string Nested() {
                try { return reenter(0).ToString(); }
                catch (InvalidOperationException e) when (++asked > 0) { return e.Message; }
            }
        }";
    let reenter = |script: &Script, by: i32| {
        script.call::<i32>("Game.Divide", (by,)).map_err(|error| error.message().to_owned())
    };
    let host = host()
        .function("reenter", reenter)
        .limits(Limits::default().steps(1_000_000).depth(100).heap(1 << 20));
    let Some(script) = load(&host, source) else { return };
    fails(script.call::<i32>("Game.Spin", ()), ErrorKind::Steps, "game.cs\", line 5, in Game.Spin");
    let error = fails(
        script.call::<i32>("Game.Divide", (0,)),
        ErrorKind::Raised,
        "game.cs\", line 4, in Game.Divide",
    );
    assert_eq!(error.message(), "System.DivideByZeroException: Attempted to divide by zero.");
    fails(script.call::<i32>("Game.Deep", (0,)), ErrorKind::Depth, "RecursionError");
    fails(script.call::<i32>("Game.Grow", ()), ErrorKind::Heap, "MemoryError");
    assert_eq!(script.call::<String>("Game.Nested", ()).unwrap(), error.message());
    // Only the host's failure has come to a filter: neither a later call's exception, nor that of the nested call.
    assert_eq!(script.call::<i32>("Game.Asked", ()).unwrap(), 1);
}

#[test]
fn a_static_constructor_that_a_limit_stops_is_not_taken_for_done() {
    let source = "
        static class Slow { static int value; static Slow() { while (value == 0) { } value = 42; } public static int Get() => value; }
        static class Patient {
            [DllImport(\"host\")] static extern void wait();
            static int value = 1;
            static Patient() { try { wait(); } catch (InvalidOperationException) { } value = Get() + 1; }
            public static int Get() => value;
        }";
    let wait =
        |script: &Script| script.call::<i32>("Patient.Get", ()).map(drop).map_err(|error| error.to_string());
    let host = host().function("wait", wait).limits(Limits::default().steps(100_000));
    let Some(script) = load(&host, source) else { return };
    fails(script.call::<i32>("Slow.Get", ()), ErrorKind::Steps, "Slow..cctor");
    fails(script.call::<i32>("Slow.Get", ()), ErrorKind::Raised, "TypeInitializationException");
    assert_eq!(script.call::<i32>("Patient.Get", ()).unwrap(), 2);
}

#[test]
fn what_is_unbound_is_listed_or_skipped() {
    let source = "static class Game {
            [DllImport(\"host\")] static extern void jump();
            [DllImport(\"host\")] static extern void duck();
            static int calls;
            public static void Move() { jump(); duck(); }
            public static void Save() => System.IO.File.Delete(\"save\");
            public static int Count() => ++calls;
            public static string Try() { try { Move(); return null; } catch (NotImplementedException e) { return e.Message; } }
        }";
    let Some(assembly) = compile(source) else { return };
    let error = fails(
        host().load("game.dll", &assembly),
        ErrorKind::Compile,
        "game.cs:5:41: error: the host has no function `jump`",
    );
    assert_eq!(error.unbound(), ["jump", "duck", "System.IO.File"]);
    let wrong = host().function("jump", |_: i32| {}).function("duck", || {}).lenient(true);
    fails(
        wrong.load("game.dll", &assembly),
        ErrorKind::Compile,
        "game.cs:5:41: error: the host's function `jump` does not have the type () -> ()",
    );

    let host = host().lenient(true);
    let mut script = host.load("game.dll", &assembly).unwrap();
    assert_eq!(script.unbound(), error.unbound());
    assert_eq!(script.skipped().map(|skipped| skipped.0).collect::<Vec<_>>(), ["Game.Move", "Game.Save"]);
    fails(script.call::<()>("Game.Save", ()), ErrorKind::Skipped, "System.IO.File");
    assert!(script.call::<String>("Game.Try", ()).unwrap().contains("`Game.Move` was skipped"));

    assert_eq!(script.call::<i32>("Game.Count", ()).unwrap(), 1);
    fails(host.reload(&mut script, "game.dll", &assembly[..900]), ErrorKind::Compile, "cut short");
    assert_eq!(script.call::<i32>("Game.Count", ()).unwrap(), 2);
    host.reload(&mut script, "game.dll", &assembly).unwrap();
    assert_eq!(script.call::<i32>("Game.Count", ()).unwrap(), 1);
}

#[test]
fn a_script_cannot_reach_its_process() {
    let source = "static class Game {
            [DllImport(\"libc\")] static extern int getpid();
            public static int Native() => getpid();
            public static void Quit() => Environment.Exit(3);
            public static string Read() => Console.ReadLine();
            public static void Complain() => Console.Error.WriteLine(\"no\");
        }";
    let Some(assembly) = compile(source) else { return };
    let error = fails(host().load("game.dll", assembly), ErrorKind::Compile, "`Game.getpid` is native code");
    for method in ["Quit", "Read", "Complain"] {
        let is_refusal =
            |line: &str| line.contains("a script cannot reach") && line.contains(&format!("`Game.{method}`"));
        assert!(error.message().lines().any(is_refusal), "{method}: {error}");
    }
}
