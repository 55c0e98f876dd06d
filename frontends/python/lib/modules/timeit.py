"""`timeit`, for functions. A statement in a string would need an interpreter."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import final

from _compiler import intrinsic

default_number = 1000000
default_repeat = 5


def default_timer() -> float:
    return perf_counter()


def _nothing() -> None:
    pass


@intrinsic("refuse: a statement in a string cannot be timed; pass a function, such as `lambda: work(10)`")
def _refuse_text() -> Callable[[], None]: ...


def _action[F](function: F) -> Callable[[], None]:
    if isinstance(function, str):
        return _refuse_text()
    # The result is kept, so that the optimiser cannot drop the work.
    results = [function() for _ in range(0)]

    def run() -> None:
        results.clear()
        results.append(function())

    return run


@final
class Timer:
    _statement: Callable[[], None]
    _setup: Callable[[], None]
    timer: Callable[[], float]

    def __init__[Statement, Setup](
        self,
        stmt: Statement = _nothing,
        setup: Setup = _nothing,
        timer: Callable[[], float] = default_timer,
        globals: object = None,
    ) -> None:
        self._statement, self._setup, self.timer = _action(stmt), _action(setup), timer

    def timeit(self, number: int = 1000000) -> float:
        self._setup()
        start = self.timer()
        for _ in range(number):
            self._statement()
        return self.timer() - start

    def repeat(self, repeat: int = 5, number: int = 1000000) -> list[float]:
        return [self.timeit(number) for _ in range(repeat)]

    def autorange(self, callback: Callable[[int, float], object] | None = None) -> tuple[int, float]:
        unit = 1
        while True:
            for number in (unit, 2 * unit, 5 * unit):
                seconds = self.timeit(number)
                if callback is not None:
                    callback(number, seconds)
                if seconds >= 0.2:
                    return number, seconds
            unit *= 10


def timeit[Statement, Setup](
    stmt: Statement = _nothing,
    setup: Setup = _nothing,
    timer: Callable[[], float] = default_timer,
    number: int = 1000000,
    globals: object = None,
) -> float:
    return Timer(stmt, setup, timer).timeit(number)


def repeat[Statement, Setup](
    stmt: Statement = _nothing,
    setup: Setup = _nothing,
    timer: Callable[[], float] = default_timer,
    repeat: int = 5,
    number: int = 1000000,
    globals: object = None,
) -> list[float]:
    return Timer(stmt, setup, timer).repeat(repeat, number)
