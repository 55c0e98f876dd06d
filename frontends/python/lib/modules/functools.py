"""`functools`."""

from __future__ import annotations

from typing import Callable, final, overload

from _compiler import Inferred
from _protocols import _Iterable


@overload
def reduce[T](function: object, iterable: _Iterable[T], /) -> Inferred:
    total = None
    for item in iterable:
        total = (item,) if total is None else (function(total[0], item),)
    if total is None:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total[0]


@overload
def reduce[T, S](function: Callable[[S, T], S], iterable: _Iterable[T], initial: S, /) -> S:
    for item in iterable:
        initial = function(initial, item)
    return initial


@overload
def reduce[T, S](function: object, iterable: _Iterable[T], initial: S, /) -> Inferred:
    total = initial
    for item in iterable:
        total = function(total, item)
    return total


@final
class _partial[F, Arguments, Keywords]:
    func: F
    args: Arguments
    keywords: Keywords

    def __init__(self, function: F, arguments: Arguments, keywords: Keywords) -> None:
        self.func, self.args, self.keywords = function, arguments, keywords

    def __call__(self, /, *arguments: object, **keywords: object) -> Inferred:
        return self.func(*self.args, *arguments, **self.keywords, **keywords)


def partial[F](func: F, /, *args: object, **keywords: object) -> Inferred:
    return _partial(func, args, keywords)


@final
class _KeyWrapper[F, T]:
    _compare: F
    obj: T

    def __init__(self, compare: F, obj: T) -> None:
        self._compare, self.obj = compare, obj

    def __lt__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) < 0

    def __le__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) <= 0

    def __eq__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) == 0

    def __ge__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) >= 0

    def __gt__(self, other: _KeyWrapper[F, T], /) -> bool:
        return self._compare(self.obj, other.obj) > 0


def cmp_to_key[F](mycmp: F) -> Inferred:
    return lambda obj: _KeyWrapper(mycmp, obj)
