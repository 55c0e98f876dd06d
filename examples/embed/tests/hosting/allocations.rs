use crate::{host, load};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use terrace::embed::{Callback, Coroutine};

thread_local!(static COUNT: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        COUNT.set(COUNT.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        COUNT.set(COUNT.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(address, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_call_with_scalars_allocates_nothing() {
    let source = "
from host import twice
def mix(a: int, b: float, c: bool) -> float:
    return twice(a) + b if c else 0.0
def name() -> str:
    return 'text'
";
    let script = load(&host().function("twice", |n: i64| 2 * n), source);
    let before = COUNT.get();
    for n in 0..100_000 {
        assert_eq!(script.call::<f64>("mix", (n, 0.5, true)).unwrap(), f64::from(2 * n) + 0.5);
    }
    assert_eq!(COUNT.get(), before);
    script.call::<String>("name", ()).unwrap();
    assert!(COUNT.get() > before);
}

#[test]
fn neither_does_a_callback_or_a_step_with_scalars() {
    let source = "
from typing import Callable, Iterator
def adder(a: int) -> Callable[[int], int]:
    return lambda b: a + b
def numbers() -> Iterator[int]:
    for n in range(1000):
        yield n
";
    let script = load(&host(), source);
    let add: Callback<(i64,), i64> = script.call("adder", (1,)).unwrap();
    let mut numbers: Coroutine<i64> = script.call("numbers", ()).unwrap();
    let before = COUNT.get();
    let total: i64 = numbers.iter(&script).map(|n| add.call(&script, (n.unwrap(),)).unwrap()).sum();
    assert_eq!((total, COUNT.get()), (500_500, before));
}
