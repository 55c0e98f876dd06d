use crate::{Point, fails, host, load};
use std::sync::{Arc, Mutex};
use terrace::embed::{Callback, ErrorKind, Limits, Object, Script, host_struct};

type Label = Callback<(i64,), String>;

const LABELS: &str = "
from typing import Callable
class Tag:
    def __init__(self, text: str) -> None:
        self.text = text
    def after(self, n: int) -> str:
        return self.text + str(n)
    def __call__(self, n: int) -> str:
        return self.text * n
def plain(n: int, mark: str = '#') -> str:
    return mark + str(n)
def summing(prefix: str) -> Callable[[int], str]:
    total = 0
    def add(n: int) -> str:
        nonlocal total
        total += n
        return prefix + str(total)
    return add
def every_kind() -> list[Callable[[int], str]]:
    return [plain, lambda n: str(-n), summing('='), Tag('a').after, Tag('b'), str]
def apply(label: Callable[[int], str], n: int) -> str:
    return label(n)
def churn() -> None:
    for n in range(50_000):
        Tag(str(n) * 10)
";

#[test]
fn a_script_returns_any_function_value() {
    let script = load(&host(), LABELS);
    let labels: Vec<Label> = script.call("every_kind", ()).unwrap();
    let call_all = |n| labels.iter().map(|label| label.call(&script, (n,)).unwrap()).collect::<Vec<_>>();
    assert_eq!(call_all(2), ["#2", "-2", "=2", "a2", "bb", "2"]);
    assert_eq!(call_all(1), ["#1", "-1", "=3", "a1", "b", "1"]);
}

#[test]
fn a_host_function_keeps_what_it_is_handed() {
    let kept = Arc::new(Mutex::new(Vec::<Label>::new()));
    let (added, read) = (kept.clone(), kept.clone());
    let host = host().function("subscribe", move |label: Label| added.lock().unwrap().push(label));
    let host = host.function("first", move || read.lock().unwrap().first().cloned());
    let source = format!(
        "from host import first, subscribe{LABELS}
def call_first() -> str:
    label = first()
    return 'none' if label is None else label(9)
subscribe(plain)
subscribe(lambda n: str(n + 1))
subscribe(summing('='))
subscribe(Tag('a').after)"
    );
    let script = load(&host, &source);
    let results: Vec<_> =
        kept.lock().unwrap().iter().map(|label| label.call(&script, (5,)).unwrap()).collect();
    assert_eq!(results, ["#5", "6", "=5", "a5"]);
    assert_eq!(script.call::<String>("call_first", ()).unwrap(), "#9");
    fails(host.load("test.py", "import host\nhost.subscribe(lambda n: n)"), ErrorKind::Compile, "test.py:2:");
}

#[test]
fn a_callback_goes_back_to_the_script_also_as_an_object() {
    let script = load(&host(), LABELS);
    let label: Label = script.call("summing", ("=",)).unwrap();
    assert_eq!(script.call::<String>("apply", (&label, 2)).unwrap(), "=2");
    assert_eq!(label.call(&script, (3,)).unwrap(), "=5");
    let object: Object = script.call("summing", ("+",)).unwrap();
    assert_eq!(script.call::<String>("apply", (&object, 2)).unwrap(), "+2");
}

#[test]
fn callbacks_take_and_give_all_that_crosses() {
    struct Button {
        on_click: Callback<()>,
    }
    host_struct!(Button { on_click: Callback<()> });
    let source = "
from typing import Callable
from host import Button, Point, measure
clicks: list[int] = []
def button() -> Button:
    return Button(lambda: clicks.append(0))
def count() -> int:
    return len(clicks)
def scale() -> Callable[[Point, list[float]], Point | None]:
    return lambda point, by: Point(point.x * by[0], point.y * by[1]) if by else None
def adder() -> Callable[[int], Callable[[int], int]]:
    return lambda a: lambda b: a + b
def width() -> float:
    return measure(lambda point: point.x)
";
    let measure = |script: &Script, by: Callback<(Point,), f64>| by.call(script, (Point { x: 3.0, y: 4.0 },));
    let script = load(&host().structure::<Button>().function("measure", measure), source);
    script.call::<Button>("button", ()).unwrap().on_click.call(&script, ()).unwrap();
    assert_eq!(script.call::<i64>("count", ()).unwrap(), 1);
    let scale: Callback<(Point, Vec<f64>), Option<Point>> = script.call("scale", ()).unwrap();
    let scaled = scale.call(&script, (Point { x: 1.0, y: 2.0 }, vec![2.0, 3.0])).unwrap();
    assert_eq!(scaled, Some(Point { x: 2.0, y: 6.0 }));
    let adder: Callback<(i64,), Callback<(i64,), i64>> = script.call("adder", ()).unwrap();
    assert_eq!(adder.call(&script, (40,)).unwrap().call(&script, (2,)).unwrap(), 42);
    assert_eq!(script.call::<f64>("width", ()).unwrap(), 3.0);
}

#[test]
fn a_callback_of_another_type_is_refused() {
    let source = "
from typing import Callable
class Cat:
    lives = 9
class Dog:
    pass
type Endless = Callable[[], Endless]
def lives() -> Callable[[Cat], int]:
    return lambda cat: cat.lives
def dog() -> Dog:
    return Dog()
def on_dog(visit: Callable[[Dog], int]) -> int:
    return visit(Dog())
def mixed() -> Callable[[int | str], None]:
    return lambda value: None
def endless() -> Endless:
    return endless
";
    let script = load(&host(), source);
    fails(script.call::<Label>("lives", ()), ErrorKind::Type, "() -> Callback<(Object,), i64>");
    fails(script.call::<Callback<(i64,)>>("mixed", ()), ErrorKind::Type, "() -> Object");
    fails(script.call::<Callback<(), Object>>("endless", ()), ErrorKind::Type, "() -> Object");
    let lives: Callback<(Object,), i64> = script.call("lives", ()).unwrap();
    fails(lives.call(&script, (script.call("dog", ()).unwrap(),)), ErrorKind::Type, "needs a `Cat`");
    fails(script.call::<i64>("on_dog", (&lives,)), ErrorKind::Type, "needs a `Callable`");
}

#[test]
fn held_callbacks_survive_collections_and_dropped_ones_are_freed() {
    let script = load(&host().limits(Limits::default().heap(256 << 10)), LABELS);
    let make = |n: i64| script.call::<Label>("summing", (format!("{n}:"),)).unwrap();
    let held: Vec<Label> = (0..100).map(make).collect();
    (0..20_000).for_each(|n| drop(make(n)));
    script.call::<()>("churn", ()).unwrap();
    for (n, label) in held.iter().enumerate() {
        assert_eq!(label.call(&script, (7,)).unwrap(), format!("{n}:7"));
    }
}

#[test]
fn a_callback_expires_on_reload() {
    let host = host();
    let mut script = load(&host, LABELS);
    let label: Label = script.call("summing", ("",)).unwrap();
    host.reload(&mut script, "test.py", LABELS).unwrap();
    fails(label.call(&script, (1,)), ErrorKind::Stale, "this callback is from another script");
    fails(script.call::<String>("apply", (&label, 1)), ErrorKind::Stale, "this callback");
    fails(label.call(&load(&host, ""), (1,)), ErrorKind::Stale, "this callback");
}

#[test]
fn a_callback_that_fails_can_be_called_again() {
    let source = "
from typing import Callable
def make() -> Callable[[int], int]:
    def risky(n: int) -> int:
        while n < 0:
            pass
        return 100 // n
    return risky
";
    let script = load(&host().limits(Limits::default().steps(1000)), source);
    let risky: Callback<(i64,), i64> = script.call("make", ()).unwrap();
    let error = fails(risky.call(&script, (0,)), ErrorKind::Raised, "line 7, in risky");
    assert_eq!(error.message(), "ZeroDivisionError: integer division or modulo by zero");
    fails(risky.call(&script, (-1,)), ErrorKind::Steps, "1000 steps");
    assert!((0..1000).all(|_| risky.call(&script, (4,)).unwrap() == 25));
}

#[test]
fn a_host_function_calls_a_callback_as_it_would_a_function() {
    let host = host().function("run", |script: &Script, work: Callback<(), i64>| work.call(script, ()));
    let source = "
from host import run
def count(n: int) -> int:
    return 0 if n == 0 else run(lambda: count(n - 1)) + 1
def rescue() -> str:
    try:
        return str(run(lambda: 1 // count(0)))
    except RuntimeError as error:
        return str(error)
";
    let script = load(&host, source);
    assert_eq!(script.call::<i64>("count", (20,)).unwrap(), 20);
    fails(script.call::<i64>("count", (-1,)), ErrorKind::Depth, "have called each other 100 times");
    assert!(script.call::<String>("rescue", ()).unwrap().contains("ZeroDivisionError"));
    let early = host.load("test.py", "from host import run\nrun(lambda: 1)");
    fails(early, ErrorKind::Raised, "a callback cannot be called until the script has loaded");
}
