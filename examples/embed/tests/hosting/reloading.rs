use crate::{fails, host, load};
use terrace::embed::{Callback, Coroutine, ErrorKind, Object};

const COUNTER: &str = "
class Thing:
    pass
calls: list[int] = []
def tick() -> int:
    calls.append(0)
    return len(calls)
def make() -> Thing:
    return Thing()
def take(thing: Thing) -> None:
    pass
";

#[test]
fn a_failed_reload_leaves_the_old_code_running() {
    let host = host();
    let mut script = load(&host, COUNTER);
    let tick = script.find_function("tick").unwrap();
    assert_eq!(script.call::<i64>(&tick, ()).unwrap(), 1);
    fails(
        host.reload(&mut script, "test.py", "def tick() -> int:\n    return 'a'"),
        ErrorKind::Compile,
        "test.py:2:12",
    );
    fails(host.reload(&mut script, "test.py", "def tick("), ErrorKind::Compile, "test.py:1:");
    fails(host.reload(&mut script, "test.py", "raise ValueError('no')"), ErrorKind::Raised, "ValueError: no");
    assert_eq!(script.call::<i64>(&tick, ()).unwrap(), 2);
}

#[test]
fn a_reload_starts_afresh_and_refuses_old_handles() {
    let host = host();
    let mut script = load(&host, COUNTER);
    let (tick, thing) = (script.find_function("tick").unwrap(), script.call::<Object>("make", ()).unwrap());
    assert_eq!(script.call::<i64>(&tick, ()).unwrap(), 1);
    fails(load(&host, COUNTER).call::<()>("take", (&thing,)), ErrorKind::Stale, "another script");
    host.reload(&mut script, "test.py", COUNTER.replace("len(calls)", "10 * len(calls)")).unwrap();
    fails(script.call::<i64>(&tick, ()), ErrorKind::Stale, "before a reload");
    fails(script.call::<()>("take", (&thing,)), ErrorKind::Stale, "before a reload");
    assert_eq!(script.call::<i64>("tick", ()).unwrap(), 10);
}

#[test]
fn lenient_mode_skips_what_does_not_compile() {
    let source = "
from host import absent
class Thing:
    def broken(self) -> int:
        return self.nothing
def wrong() -> int:
    return 'text'
def needy() -> None:
    absent()
def untyped(x):
    return x
def uses_untyped() -> int:
    return untyped(1)
def caller(n: int) -> int:
    return wrong() if n == 1 else Thing().broken() if n == 2 else n
";
    fails(host().load("test.py", source), ErrorKind::Compile, "test.py:7:12");
    let script = load(&host().lenient(true), source);
    let mut skipped: Vec<_> = script.skipped().map(|(name, _)| name).collect();
    skipped.sort_unstable();
    assert_eq!(skipped, ["Thing.broken", "needy", "untyped", "uses_untyped", "wrong"]);
    assert_eq!(script.unbound(), ["absent"]);
    assert!(script.has_function("caller") && !script.has_function("wrong"));
    fails(script.call::<i64>("wrong", ()), ErrorKind::Skipped, "test.py:7:12");
    fails(script.call::<i64>("caller", (1,)), ErrorKind::Raised, "`wrong` was skipped: test.py:7:12");
    fails(script.call::<i64>("caller", (2,)), ErrorKind::Raised, "`Thing.broken` was skipped: test.py:5:");
    assert_eq!(script.call::<i64>("caller", (3,)).unwrap(), 3);
}

#[test]
fn lenient_mode_skips_the_function_around_a_broken_closure() {
    let source = "
from typing import Callable, Iterator
def in_nested() -> int:
    def inner() -> int:
        return 'text'
    return 1
def in_signature() -> int:
    def inner(n) -> int:
        return n
    return inner(1)
def in_lambda() -> Callable[[int], int]:
    return lambda n: n.nothing
def in_inner_lambda() -> int:
    def inner() -> int:
        return (lambda: missing)()
    return inner()
def in_generator() -> Iterator[int]:
    yield 'text'
def in_expression() -> int:
    return sum(n.nothing for n in range(3))
class Thing:
    def in_method(self) -> int:
        return (lambda: self.nothing)()
def sound() -> Callable[[int], int]:
    return lambda n: n or in_nested()
";
    let script = load(&host().lenient(true), source);
    let mut skipped: Vec<_> = script.skipped().map(|(name, _)| name).collect();
    skipped.sort_unstable();
    let functions =
        ["in_expression", "in_generator", "in_inner_lambda", "in_lambda", "in_nested", "in_signature"];
    assert_eq!(skipped, [&["Thing.in_method"], &functions[..]].concat());
    fails(script.call::<Callback<(i64,), i64>>("in_lambda", ()), ErrorKind::Skipped, "test.py:12:");
    fails(script.call::<Coroutine<i64>>("in_generator", ()), ErrorKind::Skipped, "test.py:18:");
    let sound: Callback<(i64,), i64> = script.call("sound", ()).unwrap();
    assert_eq!(sound.call(&script, (3,)).unwrap(), 3);
    fails(sound.call(&script, (0,)), ErrorKind::Raised, "`in_nested` was skipped: test.py:5:");
}

#[test]
fn lenient_mode_still_refuses_a_broken_top_level() {
    fails(
        host().lenient(true).load("test.py", "print((lambda: missing)())"),
        ErrorKind::Compile,
        "test.py:1:16",
    );
    fails(host().lenient(true).load("test.py", "x: int = 'a'"), ErrorKind::Compile, "test.py:1:10");
}
