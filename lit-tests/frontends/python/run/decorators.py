# RUN: run-both %s | FileCheck %s --match-full-lines
# Decorators with and without arguments, on functions and methods, and `@overload`.
from typing import Callable, Iterator, Generator, ParamSpec, TypeVar, Concatenate, Any, overload
from functools import wraps, total_ordering
from contextlib import contextmanager

P = ParamSpec("P")
R = TypeVar("R")
log: list[str] = []


def traced(fn: Callable[P, R]) -> Callable[P, R]:
    @wraps(fn)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        log.append(f"{fn.__name__}{args}")
        return fn(*args, **kwargs)

    return wrapper


def retry[**Q, S](times: int) -> Callable[[Callable[Q, S]], Callable[Q, S]]:
    def deco(fn: Callable[Q, S]) -> Callable[Q, S]:
        def run(*a: Q.args, **k: Q.kwargs) -> S:
            for attempt in range(times - 1):
                try:
                    return fn(*a, **k)
                except OSError as e:
                    print("retry", attempt, e)
            return fn(*a, **k)

        return run

    return deco


def memo[A, B](fn: Callable[[A], B]) -> Callable[[A], B]:
    cache: dict[A, B] = {}

    def get(a: A) -> B:
        if a not in cache:
            cache[a] = fn(a)
        return cache[a]

    return get


@memo
def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


@traced
def add(a: int, b: int = 2) -> int:
    return a + b


tries = 0


@retry(3)
def flaky(name: str) -> str:
    global tries
    tries += 1
    if tries < 3:
        raise OSError(f"fail {tries}")
    return name * tries


class Counter:
    def __init__(self, fn: Callable[[int], int]) -> None:
        self.fn, self.calls = fn, 0

    def __call__(self, n: int) -> int:
        self.calls += 1
        return self.fn(n)


@Counter
def square(n: int) -> int:
    return n * n


handlers: dict[str, Callable[[str], None]] = {}


def on(event: str) -> Callable[[Callable[[str], None]], Callable[[str], None]]:
    def register(fn: Callable[[str], None]) -> Callable[[str], None]:
        handlers[event] = fn
        return fn

    return register


@on("greet")
def greet(who: str) -> None:
    print("hi", who)


class Shape:
    @traced
    def area(self, k: float) -> float:
        return k * 2.0

    def __repr__(self) -> str:
        return "Shape"


@contextmanager
def tag(name: str) -> Iterator[str]:
    print(f"<{name}>")
    try:
        yield name.upper()
    except KeyError as e:
        print("swallowed", e)
    finally:
        print(f"</{name}>")


print(fib(80), add(1), add(1, b=5), flaky("x"), square(3), square(4), square.calls, add.__name__)
handlers["greet"]("you")
print(Shape().area(1.5), log)
with tag("a") as t, tag("b"):
    print(t)
    raise KeyError("k")
adders = [lambda x, n=n: x + n for n in range(3)]
late = [lambda: n for n in range(3)]
print([f(10) for f in adders], [f() for f in late])


def compose[T](*fns: Callable[[T], T]) -> Callable[[T], T]:
    def run(x: T) -> T:
        for f in fns:
            x = f(x)
        return x

    return run


print(compose(str.upper, str.strip, lambda s: s + "!")(" a "), compose(abs, square)(-3))


def averager() -> Generator[float, float, None]:
    total, n = 0.0, 0
    avg = 0.0
    try:
        while True:
            total += yield avg
            n += 1
            avg = total / n
    except GeneratorExit:
        print("closed at", n)
        raise


a = averager()
next(a)
print(a.send(2.0), a.send(4.0))
a.close()


@overload
def twice(x: int) -> int: ...
@overload
def twice(x: str) -> str: ...
def twice(x: int | str) -> int | str:
    return x * 2


print(twice(2) + 1, twice("a").upper())

# CHECK: retry 0 fail 1
# CHECK-NEXT: retry 1 fail 2
# CHECK-NEXT: 23416728348467685 3 6 xxx 9 16 2 add
# CHECK-NEXT: hi you
# CHECK-NEXT: 3.0 ['add(1,)', 'add(1,)', 'area(Shape, 1.5)']
# CHECK-NEXT: <a>
# CHECK-NEXT: <b>
# CHECK-NEXT: A
# CHECK-NEXT: swallowed 'k'
# CHECK-NEXT: </b>
# CHECK-NEXT: </a>
# CHECK-NEXT: [10, 11, 12] [2, 2, 2]
# CHECK-NEXT: A! 9
# CHECK-NEXT: 2.0 3.0
# CHECK-NEXT: closed at 2
# CHECK-NEXT: 5 AA
