"""`bisect`."""

from typing import overload

from _machine import unsigned_shift_right, wrapping_add
from _protocols import _MutableSequence


def bisect_left[S, X](a: S, x: X, lo: int = 0, hi: int | None = None, *, key: object = None) -> int:
    return _boundary(a, lo, hi, lambda item: (item if key is None else key(item)) < x)


def bisect_right[S, X](a: S, x: X, lo: int = 0, hi: int | None = None, *, key: object = None) -> int:
    return _boundary(a, lo, hi, lambda item: not x < (item if key is None else key(item)))


@overload
def insort_left[T](a: list[T], x: T, lo: int = 0, hi: int | None = None, *, key: object = None) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


@overload
def insort_left[T](
    a: _MutableSequence[T], x: T, lo: int = 0, hi: int | None = None, *, key: object = None
) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)


@overload
def insort_right[T](a: list[T], x: T, lo: int = 0, hi: int | None = None, *, key: object = None) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


@overload
def insort_right[T](
    a: _MutableSequence[T], x: T, lo: int = 0, hi: int | None = None, *, key: object = None
) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


bisect = bisect_right
insort = insort_right


def _boundary[S](items: S, low: int, stop: int | None, is_before: object) -> int:
    if low < 0:
        raise ValueError("lo must be non-negative")
    # CPython takes -1 to mean that no bound was given.
    high = len(items) if stop is None or stop == -1 else stop
    while low < high:
        middle = unsigned_shift_right(wrapping_add(low, high), 1)
        if is_before(items[middle]):
            low = wrapping_add(middle, 1)
        else:
            high = middle
    return low
