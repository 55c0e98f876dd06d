"""Iteration, and the built-in functions that make iterators.

The library's iterators end without an exception: `_step_` gives the next item in a tuple, or `None`.
"""

from __future__ import annotations

from typing import Callable, Self, final, overload

from _compiler import Inferred, dynamic, has_method
from _objects import _matches
from _protocols import _Iterable, _Iterator, _Sequence
from _tuples import _freeze


class _Stepping:
    def __iter__(self) -> Self:
        return self

    def __next__(self: Self) -> Inferred:
        item = self._step_()
        if item is None:
            raise StopIteration
        return item[0]


@dynamic
def _step[T](iterator: _Iterator[T]) -> tuple[T] | None:
    if has_method(iterator, "_step_"):
        return iterator._step_()
    try:
        return (iterator.__next__(),)
    except StopIteration:
        return None


def _iterator_of[T](iterable: _Iterable[T]) -> Inferred:
    return iterable.__iter__()


def _to_iterate[T](iterable: _Iterable[T]) -> Inferred:
    """Starts an iteration that goes on later. A sequence needs nothing for that."""
    if has_method(iterable, "_slice"):
        return iterable
    return iterable.__iter__()


def _counted[T](sequence: _Iterable[T]) -> _Iterator[T]:
    for item in sequence:
        yield item


def _counted_down[T](sequence: _Sequence[T], length: int) -> _Iterator[T]:
    for index in range(length - 1, -1, -1):
        if index >= len(sequence):
            return
        yield sequence[index]


def _search[T](iterable: _Iterable[T], wanted: object) -> bool:
    for item in iterable:
        if _matches(item, wanted):
            return True
    return False


@overload
def iter[T](iterable: _Iterable[T], /) -> _Iterator[T]:
    return iterable.__iter__()


@overload
def iter[T](function: Callable[[], T], sentinel: object, /) -> _Iterator[T]:
    while not _matches(item := function(), sentinel):
        yield item


@overload
def next[T](iterator: _Iterator[T], /) -> T:
    return iterator.__next__()


@overload
def next[T, D](iterator: _Iterator[T], default: D, /) -> T | D:
    item = _step(iterator)
    return default if item is None else item[0]


def reversed[S](sequence: S, /) -> Inferred:
    if has_method(sequence, "__reversed__"):
        return iter(sequence.__reversed__())
    return _counted_down(sequence, len(sequence))


def enumerate[T](iterable: _Iterable[T], start: int = 0) -> _Iterator[tuple[int, T]]:
    return _enumerated(_to_iterate(iterable), start)


def _enumerated[T](items: _Iterable[T], count: int) -> _Iterator[tuple[int, T]]:
    for item in items:
        yield count, item
        count += 1


@overload
def map[T, R](function: Callable[[T], R], iterable: _Iterable[T], /) -> _Iterator[R]:
    return (function(item) for item in iterable)


@overload
def map[A, B, R](function: Callable[[A, B], R], first: _Iterable[A], second: _Iterable[B], /) -> _Iterator[R]:
    return (function(one, other) for one, other in zip(first, second))


@overload
def map[A, B, C](
    function: object, first: _Iterable[A], second: _Iterable[B], third: _Iterable[C], /, *others: object
) -> Inferred:
    return iter(function(*row) for row in zip(first, second, third, *others))


@overload
def map[T](function: object, /, *iterables: _Iterable[T]) -> Inferred:
    if not iterables:
        raise TypeError("map() must have at least two arguments.")
    return iter(function(*row) for row in zip(*iterables))


@overload
def filter[T](function: None, iterable: _Iterable[T], /) -> Inferred:
    return iter(item for item in iterable if item)


@overload
def filter[T](function: object, iterable: _Iterable[T], /) -> _Iterator[T]:
    return (item for item in iterable if (item if function is None else function(item)))


@overload
def zip(*, strict: bool = False) -> _Iterator[tuple[()]]:
    return (() for _ in range(0))


@overload
def zip[A](first: _Iterable[A], /, *, strict: bool = False) -> _Iterator[tuple[A]]:
    return ((item,) for item in first)


@overload
def zip[A, B](
    first: _Iterable[A], second: _Iterable[B], /, *, strict: bool = False
) -> _Iterator[tuple[A, B]]:
    return _zipped(first.__iter__(), second.__iter__(), 1 if strict else 0)


@overload
def zip[A, B, C](
    first: _Iterable[A], second: _Iterable[B], third: _Iterable[C], /, *, strict: bool = False
) -> _Iterator[tuple[A, B, C]]:
    return _zipped_on(zip(first, second, strict=strict), 2, strict, third)


@overload
def zip[A, B, C, D](
    first: _Iterable[A],
    second: _Iterable[B],
    third: _Iterable[C],
    fourth: _Iterable[D],
    /,
    *others: object,
    strict: bool = False,
) -> Inferred:
    return _zipped_on(zip(first, second, strict=strict), 2, strict, third, fourth, *others)


@overload
def zip[T](*iterables: _Iterable[T], strict: bool = False) -> _Iterator[tuple[T, ...]]:
    return _zipped_rows([iter(iterable) for iterable in iterables], strict)


@overload
def _zipped_on[Row](rows: _Iterator[Row], width: int, strict: bool) -> _Iterator[Row]:
    return rows


@overload
def _zipped_on[Row, T](
    rows: _Iterator[Row], width: int, strict: bool, iterable: _Iterable[T], *others: object
) -> Inferred:
    pairs = _zipped(rows, iterable.__iter__(), width if strict else 0)
    return _zipped_on(((*row, last) for row, last in pairs), width + 1, strict, *others)


def _zipped[A, B](earlier: _Iterator[A], last: _Iterator[B], checked: int) -> _Iterator[tuple[A, B]]:
    """If the lengths must agree, `checked` is the number of arguments that `earlier` stands for."""
    while (one := _step(earlier)) is not None:
        other = _step(last)
        if other is None:
            if checked:
                raise _unequal_lengths(checked, "shorter")
            return
        yield one[0], other[0]
    if checked and _step(last) is not None:
        raise _unequal_lengths(checked, "longer")


def _zipped_rows[T](iterators: list[_Iterator[T]], strict: bool) -> _Iterator[tuple[T, ...]]:
    while iterators:
        row: list[T] = []
        for iterator in iterators:
            item = _step(iterator)
            if item is None:
                if strict:
                    _check_all_ended(iterators, len(row))
                return
            row.append(item[0])
        yield _freeze(row)


def _check_all_ended[T](iterators: list[_Iterator[T]], first_ended: int) -> None:
    if first_ended > 0:
        raise _unequal_lengths(first_ended, "shorter")
    for index in range(1, len(iterators)):
        if _step(iterators[index]) is not None:
            raise _unequal_lengths(index, "longer")


def _unequal_lengths(earlier: int, relation: str) -> ValueError:
    others = "argument 1" if earlier == 1 else f"arguments 1-{earlier}"
    return ValueError(f"zip() argument {earlier + 1} is {relation} than {others}")


def _by_index[S](sequence: S) -> Inferred:
    """How CPython iterates over what has `__getitem__` and no `__iter__`."""
    return _Indexed(sequence)


@final
class _Indexed[S](_Stepping):
    _sequence: S
    _next: int

    def __init__(self, sequence: S) -> None:
        self._sequence = sequence

    def _step_(self) -> Inferred:
        self._next += 1
        try:
            return (self._sequence[self._next - 1],)
        except (IndexError, StopIteration):
            return None
