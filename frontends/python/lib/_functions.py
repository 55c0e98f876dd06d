"""Built-in functions that belong to no one type."""

from typing import overload

from _floats import _is_finite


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
def min[T](iterable: list[T], /) -> T:
    if not iterable:
        raise ValueError("min() iterable argument is empty")
    # A comparison may change the list.
    least, index = iterable[0], 1
    while index < len(iterable):
        least = min(least, iterable[index])
        index += 1
    return least


@overload
def min(text: str, /) -> str:
    return min(list(text))


@overload
def min(numbers: range, /) -> int:
    if not numbers:
        raise ValueError("min() iterable argument is empty")
    return min(numbers[0], numbers[-1])


@overload
def max[T](first: T, second: T, /) -> T:
    return second if second > first else first


@overload
def max[T](first: T, second: T, third: T, /) -> T:
    return max(max(first, second), third)


@overload
def max[T](iterable: list[T], /) -> T:
    if not iterable:
        raise ValueError("max() iterable argument is empty")
    # A comparison may change the list.
    greatest, index = iterable[0], 1
    while index < len(iterable):
        greatest = max(greatest, iterable[index])
        index += 1
    return greatest


@overload
def max(text: str, /) -> str:
    return max(list(text))


@overload
def max(numbers: range, /) -> int:
    if not numbers:
        raise ValueError("max() iterable argument is empty")
    return max(numbers[0], numbers[-1])


@overload
def sum(iterable: list[int] | list[bool] | range, /, start: int = 0) -> int:
    for number in iterable:
        start += number
    return start


@overload
def sum[T: float](iterable: list[T], /, start: float) -> float:
    return _sum_onto_float(iterable, 0, start)


@overload
def sum[T: float](iterable: list[T], /, start: int | float = 0) -> int | float:
    index = 0
    while isinstance(start, int):
        if index == len(iterable):
            return start
        start += iterable[index]
        index += 1
    return _sum_onto_float(iterable, index, start)


def _sum_onto_float[T](numbers: list[T], first: int, total: float) -> float:
    """Neumaier's compensated sum. As in CPython, what is lost in adding an `int` stays lost."""
    lost = 0.0
    for index in range(first, len(numbers)):
        number = numbers[index]
        rounded = total + number
        if isinstance(number, float):
            lost += (total - rounded) + number if abs(total) >= abs(number) else (number - rounded) + total
        total = rounded
    return total + lost if lost and _is_finite(lost) else total


def any[Items](items: Items, /) -> bool:
    for item in items:
        if item:
            return True
    return False


def all[Items](items: Items, /) -> bool:
    for item in items:
        if not item:
            return False
    return True
