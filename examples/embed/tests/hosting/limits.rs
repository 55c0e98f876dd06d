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
