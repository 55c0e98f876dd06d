use crate::{fails, host, load};
use terrace::embed::{ErrorKind, Limits, Script};

const GREEDY: &str = "
def spin() -> int:
    while True:
        pass
def dive(n: int) -> int:
    return dive(n + 1) + dive(n + 2)
def hoard() -> int:
    kept: list[str] = []
    while True:
        kept.append(str(len(kept)) * 100)
def huge(n: int) -> int:
    return len('ab' * n)
def alias(n: int) -> list[str]:
    return ['a' * 100_000] * n
def count(n: int) -> int:
    total = 0
    for i in range(n):
        total += len(str(i))
    return total
";

#[test]
fn a_limit_leaves_the_script_usable() {
    let script = load(&host().limits(Limits::default().steps(1_000_000).depth(50).heap(1 << 20)), GREEDY);
    for _ in 0..2 {
        fails(script.call::<i64>("spin", ()), ErrorKind::Steps, "in spin");
        fails(script.call::<i64>("dive", (0,)), ErrorKind::Depth, "the limit of 50 nested calls");
        fails(script.call::<i64>("hoard", ()), ErrorKind::Heap, "limit of 1048576 bytes");
        fails(script.call::<i64>("huge", (1i64 << 40,)), ErrorKind::Heap, "limit of 1048576 bytes");
        fails(script.call::<Vec<String>>("alias", (10_000,)), ErrorKind::Heap, "limit of 1048576 bytes");
        assert_eq!(script.call::<i64>("count", (1000,)).unwrap(), 2890);
    }
}

#[test]
fn each_call_gets_all_the_steps() {
    let mut script = load(&host(), GREEDY);
    script.set_limits(Limits::default().steps(1000));
    assert!((0..1000).all(|_| script.call::<i64>("count", (10,)).unwrap() == 10));
    fails(script.call::<i64>("count", (10_000,)), ErrorKind::Steps, "1000 steps");
    host().reload(&mut script, "test.py", GREEDY).unwrap();
    fails(script.call::<i64>("count", (10_000,)), ErrorKind::Steps, "1000 steps");
}

#[test]
fn steps_are_taken_before_memory() {
    let script = load(&host().limits(Limits::default().steps(1000)), GREEDY);
    fails(script.call::<i64>("huge", (1i64 << 50,)), ErrorKind::Steps, "1000 steps");
}

#[test]
fn with_no_limits_a_full_stack_is_an_error() {
    fails(load(&host(), GREEDY).call::<i64>("dive", (0,)), ErrorKind::Depth, "RecursionError");
}

#[test]
fn the_top_level_is_held_to_the_limits() {
    let host = host().limits(Limits::default().steps(1000));
    fails(host.load("test.py", "while True:\n    pass"), ErrorKind::Steps, "1000 steps");
}

#[test]
fn a_limit_in_a_callback_ends_the_outer_call() {
    let host = host().function("ignore", |script: &Script| script.call::<i64>("spin", ()).is_ok());
    let source = format!("from host import ignore{GREEDY}def outer() -> bool:\n    return ignore()");
    let script = load(&host.limits(Limits::default().steps(1000)), &source);
    fails(script.call::<bool>("outer", ()), ErrorKind::Steps, "1000 steps");
}

#[test]
fn a_script_neither_catches_nor_outlives_a_limit() {
    let source = format!(
        "from host import nested{GREEDY}
log: list[str] = []
class Guard:
    def __enter__(self) -> None:
        pass
    def __exit__(self, *details: object) -> bool:
        log.append('exit')
        return True
def guarded(way: str) -> int:
    try:
        with Guard():
            if way == 'spin':
                spin()
            elif way == 'dive':
                dive(0)
            elif way == 'hoard':
                hoard()
            elif way == 'nested':
                nested()
    except BaseException:
        log.append('except')
    finally:
        log.append('finally')
    return len(log)
"
    );
    let host = host().function("nested", |script: &Script| script.call::<i64>("spin", ()));
    let mut script = load(&host.limits(Limits::default().steps(1_000_000).depth(50).heap(1 << 20)), &source);
    fails(script.call::<i64>("guarded", ("spin",)), ErrorKind::Steps, "1000000 steps");
    fails(script.call::<i64>("guarded", ("nested",)), ErrorKind::Steps, "1000000 steps");
    fails(script.call::<i64>("guarded", ("dive",)), ErrorKind::Depth, "50 nested calls");
    fails(script.call::<i64>("guarded", ("hoard",)), ErrorKind::Heap, "1048576 bytes");
    script.set_limits(Limits::default());
    fails(script.call::<i64>("guarded", ("dive",)), ErrorKind::Depth, "RecursionError");
    assert_eq!(script.call::<i64>("guarded", ("",)).unwrap(), 2);
}

#[test]
fn handlers_and_the_text_of_an_exception_are_held_to_the_limits() {
    let source = format!(
        "{GREEDY}
class Endless(Exception):
    def __str__(self) -> str:
        return str(spin())
def in_text() -> None:
    raise Endless
def in_finally() -> None:
    try:
        raise ValueError
    finally:
        spin()
"
    );
    let script = load(&host().limits(Limits::default().steps(1000)), &source);
    for name in ["in_text", "in_finally"] {
        let error = fails(script.call::<()>(name, ()), ErrorKind::Steps, "in spin");
        assert_eq!(error.message(), "TimeoutError: the limit of 1000 steps was reached");
    }
}
