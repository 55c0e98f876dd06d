"""Built-in functions that belong to no one type."""

from typing import overload

from _compiler import Inferred, has_method
from _faults import _unordered
from _floats import _is_finite
from _integers import _power_modulo
from _protocols import _Iterable


@overload
def len[T](items: list[T], /) -> int:
    return items._length


@overload
def len[T](sized: T, /) -> int:
    length = _stated_length(sized)
    if length < 0:
        raise ValueError("__len__() should return >= 0")
    return length


def _stated_length[T](sized: T) -> int:
    return sized.__len__()


@overload
def divmod(dividend: bool | int, divisor: bool | int, /) -> tuple[int, int]:
    return dividend // divisor, dividend % divisor


@overload
def divmod(dividend: float, divisor: bool | int | float, /) -> tuple[float, float]:
    _check_float_divisor(dividend, divisor)
    return dividend // divisor, dividend % divisor


@overload
def divmod(dividend: bool | int | float, divisor: float, /) -> tuple[float, float]:
    _check_float_divisor(dividend, divisor)
    return dividend // divisor, dividend % divisor


@overload
def divmod(dividend: bool | int | float, divisor: bool | int | float, /) -> tuple[int | float, int | float]:
    _check_float_divisor(dividend, divisor)
    return dividend // divisor, dividend % divisor


@overload
def divmod[A, B](dividend: A, divisor: B, /) -> Inferred:
    if has_method(dividend, "_exactly_") or has_method(divisor, "_exactly_"):
        return dividend // divisor, dividend % divisor
    return dividend.__divmod__(divisor)


def _check_float_divisor[A, B](dividend: A, divisor: B) -> None:
    if divisor == 0 and (isinstance(dividend, float) or isinstance(divisor, float)):
        raise ZeroDivisionError("float divmod()")


@overload
def min[T](first: T, second: T, /) -> T:
    return second if second < first else first


@overload
def min[T](first: T, second: T, third: T, /) -> T:
    return min(min(first, second), third)


@overload
def min[T](iterable: _Iterable[T], /, *, key: object = None, default: object = NotImplemented) -> Inferred:
    return _best(iterable, key, default, lambda new, old: new < old, "min")


@overload
def min[T](first: T, second: T, /, *others: T, key: object = None) -> T:
    return min([first, second, *others], key=key)


@overload
def min(*values: object, key: object = None) -> Inferred:
    return _best(_candidates(values, "min"), key, NotImplemented, lambda new, old: new < old, "min")


@overload
def max[T](first: T, second: T, /) -> T:
    return second if second > first else first


@overload
def max[T](first: T, second: T, third: T, /) -> T:
    return max(max(first, second), third)


@overload
def max[T](iterable: _Iterable[T], /, *, key: object = None, default: object = NotImplemented) -> Inferred:
    return _best(iterable, key, default, lambda new, old: new > old, "max")


@overload
def max[T](first: T, second: T, /, *others: T, key: object = None) -> T:
    return max([first, second, *others], key=key)


@overload
def max(*values: object, key: object = None) -> Inferred:
    return _best(_candidates(values, "max"), key, NotImplemented, lambda new, old: new > old, "max")


def _candidates[Values](values: Values, name: str) -> Inferred:
    """What `min(*values)` chooses from. A call with a known number of arguments comes here only to be refused."""
    if not has_method(values, "_view"):
        return [item for item in values[0]]
    if not values:
        raise TypeError(f"{name} expected at least 1 argument, got 0")
    only = values[0]
    if len(values) > 1:
        return values
    if isinstance(only, str):
        return tuple(only)
    if has_method(only, "__iter__"):
        raise TypeError(f"{name}() was unpacked into a single iterable, whose items have another type")
    raise TypeError(f"'{type(only).__name__}' object is not iterable")


def _best[T](iterable: _Iterable[T], key: object, default: object, beats: object, name: str) -> Inferred:
    best = None
    for item in iterable:
        rank = item if key is None else key(item)
        if best is None or (beats(rank, best[1]) if key is None else _outdoes(rank, best[1], beats, name)):
            best = (item, rank)
    if best is not None:
        return best[0]
    if default is NotImplemented:
        raise ValueError(f"{name}() iterable argument is empty")
    return default


def _outdoes[R, S](rank: R, other: S, beats: object, name: str) -> Inferred:
    if rank is None or other is None:
        raise _unordered(rank, "<" if name == "min" else ">", other)
    return beats(rank, other)


@overload
def sum(iterable: _Iterable[int], /, start: int = 0) -> int:
    for number in iterable:
        start += number
    return start


@overload
def sum(iterable: _Iterable[float], /, start: float) -> float:
    lost = 0.0
    for number in iterable:
        start, lost = _add_keeping_loss(start, lost, number)
    return start + lost if lost and _is_finite(lost) else start


@overload
def sum(iterable: _Iterable[float], /, start: int | float = 0) -> int | float:
    lost = 0.0
    for number in iterable:
        if isinstance(start, float):
            start, lost = _add_keeping_loss(start, lost, number)
        else:
            start += number
    return start + lost if lost and _is_finite(lost) else start


@overload
def sum[T](iterable: _Iterable[tuple[T, ...]], /, start: tuple[T, ...]) -> tuple[T, ...]:
    return (*start, *[item for items in iterable for item in items])


@overload
def sum[T, S](iterable: _Iterable[T], /, start: S = 0) -> Inferred:
    total = start
    for item in iterable:
        total = total + item
    return total


def _add_keeping_loss[T](total: float, lost: float, number: T) -> tuple[float, float]:
    """A step of Neumaier's compensated sum. As in CPython, what is lost in adding an `int` stays lost."""
    rounded = total + number
    if isinstance(number, float):
        lost += (total - rounded) + number if abs(total) >= abs(number) else (number - rounded) + total
    return rounded, lost


def any[T](iterable: _Iterable[T], /) -> bool:
    for item in iterable:
        if item:
            return True
    return False


def all[T](iterable: _Iterable[T], /) -> bool:
    for item in iterable:
        if not item:
            return False
    return True


def sorted[T](iterable: _Iterable[T], /, *, key: object = None, reverse: int = 0) -> list[T]:
    items: list[T] = list(iterable)
    items.sort(key=key, reverse=reverse)
    return items


def _abs[T](number: T, /) -> Inferred:
    return abs(number)


@overload
def round[T](number: T) -> Inferred:
    return number.__round__()


@overload
def round[T, Digits](number: T, ndigits: Digits) -> Inferred:
    return number.__round__(ndigits)


@overload
def pow[B, E](base: B, exp: E, mod: None = None) -> Inferred:
    return base**exp


@overload
def pow(base: int, exp: int, mod: int) -> int:
    return _power_modulo(base, exp, mod)
