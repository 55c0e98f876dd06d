use crate::{Point, fails, host, load};
use terrace::embed::{ErrorKind, Limits, Object, host_struct};

#[test]
fn values_cross_in_both_directions() {
    #[derive(Clone, PartialEq, Debug)]
    struct Route {
        name: String,
        stops: Vec<Point>,
        end: Option<Point>,
    }
    host_struct!(Route { name: String, stops: Vec<Point>, end: Option<Point> });
    let source = "
from host import Point, Route
def shout(text: str, times: int) -> str:
    return (text + '!') * times
def halve(n: int | None) -> float | None:
    return None if n is None else n / 2
def transpose(rows: list[list[int]]) -> list[tuple[int, int]]:
    return [(rows[0][0], rows[1][0]), (rows[0][1], rows[1][1])]
def extend(route: Route) -> Route:
    route.stops.append(Point(1.0, 2.0))
    route.end = route.stops[0]
    route.name = repr(route.end)
    return route
";
    let script = load(&host().structure::<Route>(), source);
    assert_eq!(script.call::<String>("shout", ("é𝄞\0", 2)).unwrap(), "é𝄞\0!é𝄞\0!");
    assert_eq!(script.call::<Option<f64>>("halve", (Some(3),)).unwrap(), Some(1.5));
    assert_eq!(script.call::<Option<f64>>("halve", (None::<i64>,)).unwrap(), None);
    assert_eq!(script.call::<Vec<(i64, u8)>>("transpose", ([[1, 2], [3, 4]],)).unwrap(), [(1, 3), (2, 4)]);
    let route: Route =
        script.call("extend", (Route { name: String::new(), stops: Vec::new(), end: None },)).unwrap();
    let point = Point { x: 1.0, y: 2.0 };
    assert_eq!(
        route,
        Route { name: "Point(x=1.0, y=2.0)".into(), stops: vec![point.clone()], end: Some(point) }
    );
}

#[test]
fn a_wrong_call_is_an_error() {
    let script =
        load(&host(), "def double(n: int) -> int:\n    return 2 * n\ndef odd(x: int | str) -> None: pass");
    assert!(script.has_function("double") && !script.has_function("triple") && !script.has_function("len"));
    fails(script.call::<i64>("duble", (1,)), ErrorKind::Missing, "did you mean `double`?");
    fails(script.call::<i64>("double", (1.0,)), ErrorKind::Type, "argument 1 does not match");
    fails(script.call::<i64>("double", ()), ErrorKind::Type, "the number of arguments");
    fails(script.call::<String>("double", (1,)), ErrorKind::Type, "(i64,) -> i64");
    let floats = load(&host(), "def huge() -> float:\n    return 1e300");
    fails(floats.call::<f32>("huge", ()), ErrorKind::Type, "1e300 does not fit the host's f32");
    fails(script.call::<u8>("double", (200,)), ErrorKind::Type, "400 does not fit the host's u8");
    fails(script.call::<i64>("double", (u64::MAX,)), ErrorKind::Type, "does not fit a script's integer");
    fails(script.call::<()>("odd", (1,)), ErrorKind::Type, "cannot pass");
    assert_eq!(script.call::<i64>("double", (21,)).unwrap(), 42);
}

#[test]
fn an_exception_has_its_traceback_and_leaves_the_script_usable() {
    let source = "
def inverse(n: int) -> int:
    return 100 // n
def outer(n: int) -> int:
    return inverse(n)
";
    let script = load(&host(), source);
    let texts = [0, 0].map(|n| {
        fails(script.call::<i64>("outer", (n,)), ErrorKind::Raised, "\"test.py\", line 3, in inverse")
    });
    assert_eq!(texts[0].message(), "ZeroDivisionError: integer division or modulo by zero");
    assert_eq!(texts[0].to_string(), texts[1].to_string());
    assert_eq!(script.call::<i64>("outer", (4,)).unwrap(), 25);
}

#[test]
fn the_message_of_a_chain_is_that_of_its_last_exception() {
    let source = "
def during(text: str) -> None:
    try:
        raise KeyError('first')
    except KeyError:
        raise ValueError(text)
def because(text: str) -> None:
    try:
        during('second')
    except ValueError as error:
        raise TypeError(text) from error
";
    let script = load(&host(), source);
    let error =
        fails(script.call::<()>("during", ("last",)), ErrorKind::Raised, "'first'\n\nDuring handling");
    assert_eq!(error.message(), "ValueError: last");
    for text in ["last", "two\n  lines", "Traceback (most recent call last):", &error.to_string()] {
        let error = fails(script.call::<()>("because", (text,)), ErrorKind::Raised, "was the direct cause");
        assert_eq!(error.message(), format!("TypeError: {text}"));
    }
}

#[test]
fn a_type_that_contains_itself_cannot_cross() {
    let script = load(&host(), "type Tree = list[Tree] | None\ndef leaf() -> Tree:\n    return None");
    fails(script.call::<Option<Object>>("leaf", ()), ErrorKind::Type, "cannot pass");
}

const NODES: &str = "
class Node:
    def __init__(self, label: str) -> None:
        self.label = label
    def show(self) -> str:
        return self.label
class Loud(Node):
    def show(self) -> str:
        return self.label + '!'
class Other:
    pass
def make(n: int) -> Node:
    return Loud(str(n)) if n % 2 else Node(str(n))
def same(node: Node) -> Node:
    return node
def other() -> Other:
    return Other()
def churn() -> None:
    for n in range(50_000):
        Node(str(n) * 10)
";

#[test]
fn held_objects_survive_collections_and_dropped_ones_are_freed() {
    let script = load(&host().limits(Limits::default().heap(256 << 10)), NODES);
    let held: Vec<Object> = (0..100).map(|n| script.call("make", (n,)).unwrap()).collect();
    (0..50_000).for_each(|n| drop(script.call::<Object>("make", (n,)).unwrap()));
    script.call::<()>("churn", ()).unwrap();
    for (n, node) in held.iter().enumerate() {
        assert_eq!(script.call::<String>("Node.show", (node,)).unwrap(), n.to_string());
    }
    assert_eq!(script.call::<Object>("same", (&held[1],)).unwrap(), held[1]);
    assert_ne!(held[0], held[1]);
    assert_eq!(script.call::<String>("Loud.show", (&held[1],)).unwrap(), "1!");
}

#[test]
fn an_object_of_the_wrong_class_is_refused() {
    let script = load(&host(), NODES);
    let other: Object = script.call("other", ()).unwrap();
    fails(
        script.call::<Object>("same", (&other,)),
        ErrorKind::Type,
        "needs a `Node`, but was given a `Other`",
    );
}

#[test]
fn scripts_run_on_several_threads_and_share_nothing() {
    let source = "
words: list[str] = []
def add(n: int) -> int:
    words.append(str(n))
    return len(words)
";
    let host = host();
    let moved = load(&host, source);
    let count =
        |script: terrace::embed::Script| (0..20_000).map(|n| script.call::<i64>("add", (n,)).unwrap()).last();
    std::thread::scope(|scope| {
        let mut threads = vec![scope.spawn(move || count(moved))];
        threads.extend((0..3).map(|_| scope.spawn(|| count(load(&host, source)))));
        assert!(threads.into_iter().all(|thread| thread.join().unwrap() == Some(20_000)));
    });
}

#[test]
fn the_main_guard_does_not_run() {
    let source =
        "ran = False\nif __name__ == '__main__':\n    ran = True\ndef did() -> bool:\n    return ran";
    assert!(!load(&host(), source).call::<bool>("did", ()).unwrap());
}
