use crate::{Point, fails, host, load};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use terrace::embed::Step::{Returned, Yielded};
use terrace::embed::{Callback, Coroutine, Error, ErrorKind, Host, Limits, Script};

const SOURCE: &str = "
from typing import Generator, Iterator
log: list[str] = []
def logged() -> list[str]:
    return log
def words(prefix: str, count: int) -> Iterator[str]:
    try:
        for n in range(count):
            yield prefix + str(n)
    finally:
        log.append(prefix)
def total() -> Generator[int, int, str]:
    so_far = 0
    while (n := (yield so_far)) != 0:
        so_far += 100 // (n + 1)
    return f'total {so_far}'
def delegate() -> Generator[int, int, str]:
    return (yield from total()) + '!'
def gaps() -> Generator[int | None, None, None]:
    yield None
    yield 1
def stubborn() -> Iterator[int]:
    try:
        yield 1
    finally:
        yield 2
class Countdown:
    def __init__(self, n: int) -> None:
        self.n = n
    def __iter__(self) -> 'Countdown':
        return self
    def __next__(self) -> int:
        self.n -= 1
        while self.n == 10:
            pass
        if self.n < 0:
            raise StopIteration
        return self.n
def countdown(n: int) -> Iterator[int]:
    return Countdown(n)
def others() -> list[Iterator[int]]:
    return [iter([1, 2]), (n * n for n in range(3)), map(len, ['abc'])]
def inverses() -> Iterator[int]:
    for n in [1, 0, 2]:
        yield 10 // n
def count_items(items: Iterator[int | None]) -> int:
    return len(list(items))
def churn() -> None:
    for n in range(50_000):
        str(n) * 10
";

fn items(script: &Script, coroutine: &mut Coroutine<i64>) -> Vec<i64> {
    coroutine.iter(script).map(Result::unwrap).collect()
}

#[test]
fn a_generator_runs_one_step_at_a_time() {
    let script = load(&host(), SOURCE);
    let mut words: Coroutine<String> = script.call("words", ("a", 2)).unwrap();
    assert_eq!(words.resume(&script).unwrap(), Yielded("a0".into()));
    assert_eq!(words.resume(&script).unwrap(), Yielded("a1".into()));
    assert!(script.call::<Vec<String>>("logged", ()).unwrap().is_empty());
    assert_eq!(words.resume(&script).unwrap(), Returned(()));
    assert_eq!(script.call::<Vec<String>>("logged", ()).unwrap(), ["a"]);
    fails(words.resume(&script), ErrorKind::Finished, "has already ended");
    fails(script.call::<Coroutine<i64>>("total", ()), ErrorKind::Type, "() -> Coroutine<i64, i64, String>");
}

#[test]
fn a_generator_is_sent_values_and_returns_its_result() {
    let script = load(&host(), SOURCE);
    for (name, result) in [("total", "total 75"), ("delegate", "total 75!")] {
        let mut total: Coroutine<i64, i64, String> = script.call(name, ()).unwrap();
        fails(total.send(&script, 1), ErrorKind::Raised, "must be resumed once before it is sent a value");
        assert_eq!(total.resume(&script).unwrap(), Yielded(0));
        assert_eq!(total.send(&script, 1).unwrap(), Yielded(50));
        assert_eq!(total.send(&script, 3).unwrap(), Yielded(75));
        assert_eq!(total.send(&script, 0).unwrap(), Returned(result.into()));
        fails(total.send(&script, 0), ErrorKind::Finished, "has already ended");
    }
}

#[test]
fn a_value_that_does_not_fit_is_not_sent() {
    let script = load(&host(), SOURCE);
    let mut total: Coroutine<i64, u64, String> = script.call("total", ()).unwrap();
    total.resume(&script).unwrap();
    fails(total.send(&script, u64::MAX), ErrorKind::Type, "does not fit");
    assert_eq!(total.send(&script, 1).unwrap(), Yielded(50));
    fails(total.resume(&script), ErrorKind::Raised, "must be sent a value");
}

#[test]
fn any_iterator_serves_as_a_rust_iterator() {
    let script = load(&host(), SOURCE);
    let mut others: Vec<Coroutine<i64>> = script.call("others", ()).unwrap();
    others.push(script.call("countdown", (3,)).unwrap());
    let all: Vec<_> = others.iter_mut().map(|each| items(&script, each)).collect();
    assert_eq!(all, [vec![1, 2], vec![0, 1, 4], vec![3], vec![2, 1, 0]]);
    assert!(others.iter_mut().all(|each| items(&script, each).is_empty()));
    let mut gaps: Coroutine<Option<i64>> = script.call("gaps", ()).unwrap();
    assert_eq!(gaps.iter(&script).next().unwrap().unwrap(), None);
    assert_eq!(script.call::<i64>("count_items", (&gaps,)).unwrap(), 1);
    fails(gaps.resume(&script), ErrorKind::Finished, "has already ended");
}

#[test]
fn an_exception_ends_a_generator() {
    let script = load(&host(), SOURCE);
    let mut inverses: Coroutine<i64> = script.call("inverses", ()).unwrap();
    let [first, second] = inverses.iter(&script).collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(first.unwrap(), 10);
    assert!(fails(second, ErrorKind::Raised, "in inverses").message().starts_with("ZeroDivisionError"));
    fails(inverses.resume(&script), ErrorKind::Finished, "has already ended");
}

#[test]
fn closing_runs_finally_once() {
    let script = load(&host(), SOURCE);
    let [mut started, mut unstarted, mut dropped] = ["started", "unstarted", "dropped"]
        .map(|name| script.call::<Coroutine<String>>("words", (name, 5)).unwrap());
    started.resume(&script).unwrap();
    dropped.resume(&script).unwrap();
    drop(dropped);
    for closed in [&mut started, &mut unstarted] {
        (0..2).for_each(|_| closed.close(&script).unwrap());
        fails(closed.resume(&script), ErrorKind::Finished, "has already ended");
    }
    assert_eq!(script.call::<Vec<String>>("logged", ()).unwrap(), ["started"]);
    let mut countdown: Coroutine<i64> = script.call("countdown", (3,)).unwrap();
    countdown.close(&script).unwrap();
    assert!(items(&script, &mut countdown).is_empty());
    let mut stubborn: Coroutine<i64> = script.call("stubborn", ()).unwrap();
    stubborn.resume(&script).unwrap();
    fails(stubborn.close(&script), ErrorKind::Raised, "generator ignored GeneratorExit");
}

#[test]
fn many_take_turns_across_collections() {
    let script = load(&host().limits(Limits::default().heap(512 << 10)), SOURCE);
    let start = |n: usize| script.call::<Coroutine<String>>("words", (format!("{n}:"), 3)).unwrap();
    let mut all: Vec<_> = (0..1000).map(start).collect();
    for round in 0..3 {
        (0..5000).for_each(|n| drop(start(n)));
        script.call::<()>("churn", ()).unwrap();
        for (n, words) in all.iter_mut().enumerate() {
            assert_eq!(words.resume(&script).unwrap(), Yielded(format!("{n}:{round}")));
        }
    }
}

#[test]
fn each_step_gets_all_the_steps_and_a_limit_interrupts_for_good() {
    let script = load(&host().limits(Limits::default().steps(1000)), SOURCE);
    let [mut stopped, mut other] =
        [5000, 3].map(|n| script.call::<Coroutine<i64>>("countdown", (n,)).unwrap());
    let mut outcomes: Vec<_> = stopped.iter(&script).collect();
    fails(outcomes.pop().unwrap(), ErrorKind::Steps, "1000 steps");
    assert!(outcomes.into_iter().map(Result::unwrap).eq((11..5000).rev()));
    fails(stopped.resume(&script), ErrorKind::Interrupted, "in the middle of a step");
    fails(stopped.close(&script), ErrorKind::Interrupted, "in the middle of a step");
    assert_eq!(
        stopped.iter(&script).map(|item| item.unwrap_err().kind()).collect::<Vec<_>>(),
        [ErrorKind::Interrupted]
    );
    assert_eq!(items(&script, &mut other), [2, 1, 0]);
}

#[test]
fn an_interrupted_generator_runs_by_no_other_way() {
    let source = "
from typing import Iterator
from host import check
def risky(n: int) -> Iterator[int]:
    try:
        yield 1
        check(n)
        kept: list[str] = []
        while n == 1:
            pass
        while n == 2:
            kept.append(str(len(kept)) * 1000)
        yield dive(0)
    finally:
        print('cleanup')
def dive(n: int) -> int:
    return dive(n + 1) + dive(n + 2)
all_made = [risky(n) for n in range(4)]
def get(n: int) -> Iterator[int]:
    return all_made[n]
def advance(items: Iterator[int]) -> int:
    return next(items)
";
    let host = host().limits(Limits::default().steps(1_000_000).heap(1 << 20).depth(50));
    let host = host.function("check", |n: i64| assert!(n > 0, "on purpose"));
    let script = load(&host.on_print(|text| panic!("{text}")), source);
    for (n, kind) in
        [None, Some(ErrorKind::Steps), Some(ErrorKind::Heap), Some(ErrorKind::Depth)].into_iter().enumerate()
    {
        let [mut risky, mut twin] = [(); 2].map(|()| script.call::<Coroutine<i64>>("get", (n,)).unwrap());
        assert_eq!(risky.resume(&script).unwrap(), Yielded(1));
        assert_eq!(catch_unwind(AssertUnwindSafe(|| risky.resume(&script).unwrap_err().kind())).ok(), kind);
        fails(risky.resume(&script), ErrorKind::Interrupted, "cannot go on");
        fails(script.call::<i64>("advance", (&risky,)), ErrorKind::Interrupted, "cannot go on");
        fails(twin.resume(&script), ErrorKind::Raised, "generator already executing");
        fails(twin.close(&script), ErrorKind::Raised, "generator already executing");
    }
}

#[test]
fn a_coroutine_expires_on_reload() {
    let host = host();
    let mut script = load(&host, SOURCE);
    let mut countdown: Coroutine<i64> = script.call("countdown", (2,)).unwrap();
    fails(countdown.resume(&load(&host, "")), ErrorKind::Stale, "this coroutine is from another script");
    assert_eq!(countdown.resume(&script).unwrap(), Yielded(1));
    host.reload(&mut script, "test.py", SOURCE).unwrap();
    fails(countdown.resume(&script), ErrorKind::Stale, "before a reload");
    fails(countdown.close(&script), ErrorKind::Stale, "before a reload");
}

fn adding_host() -> Host {
    host().function("add_up", |script: &Script, mut items: Coroutine<i64>| {
        items.iter(script).sum::<Result<i64, Error>>()
    })
}

#[test]
fn a_host_function_takes_a_coroutine() {
    let tasks = Arc::new(Mutex::new(Vec::new()));
    let spawned = tasks.clone();
    let host = adding_host()
        .function("spawn", move |task: Coroutine<i64, i64, String>| spawned.lock().unwrap().push(task));
    let source = format!(
        "from host import add_up, spawn{SOURCE}
def sums() -> Iterator[int]:
    yield add_up(n for n in range(5))
    yield add_up(Countdown(4))
spawn(total())"
    );
    let script = load(&host, &source);
    assert_eq!(items(&script, &mut script.call("sums", ()).unwrap()), [10, 6]);
    assert_eq!(tasks.lock().unwrap()[0].resume(&script).unwrap(), Yielded(0));
}

#[test]
fn a_coroutine_runs_neither_inside_itself_nor_during_the_load() {
    let source = "
from typing import Iterator
from host import add_up
def selfish() -> Iterator[int]:
    yield add_up(get())
def get() -> Iterator[int]:
    return only
only = selfish()
";
    let script = load(&adding_host(), source);
    let mut selfish: Coroutine<i64> = script.call("get", ()).unwrap();
    fails(selfish.resume(&script), ErrorKind::Raised, "generator already executing");
    let early = adding_host().load("test.py", format!("{source}add_up(only)"));
    fails(early, ErrorKind::Raised, "a coroutine cannot be run until the script has loaded");
}

#[test]
fn a_generator_may_yield_nothing_and_be_sent_anything() {
    let source = "
from typing import Callable, Generator, Iterator
from host import Point
def pause() -> Iterator[None]:
    yield
def walk() -> Generator[None, Point | None, list[float]]:
    seen: list[float] = []
    while (point := (yield)) is not None:
        seen.append(point.x)
    return seen
def starter() -> Callable[[], Iterator[None]]:
    return pause
";
    let script = load(&host().structure::<Point>(), source);
    let starter: Callback<(), Coroutine<()>> = script.call("starter", ()).unwrap();
    let mut pause = starter.call(&script, ()).unwrap();
    assert_eq!([(); 2].map(|()| pause.resume(&script).unwrap()), [Yielded(()), Returned(())]);
    let mut walk: Coroutine<(), Option<Point>, Vec<f64>> = script.call("walk", ()).unwrap();
    walk.resume(&script).unwrap();
    assert_eq!(walk.send(&script, Some(Point { x: 1.5, y: 0.0 })).unwrap(), Yielded(()));
    assert_eq!(walk.send(&script, None).unwrap(), Returned(vec![1.5]));
}
