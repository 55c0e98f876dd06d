"""Built-in functions that belong to no one type."""

from typing import overload

from _floats import _is_finite


@overload
def len[T](items: list[T], /) -> int:
    return items._length


@overload
def len[T](sized: T, /) -> int:
    length: int = sized.__len__()
    if length < 0:
        raise ValueError("__len__() should return >= 0")
    return length


@overload
def abs(number: float, /) -> float:
    return number.__abs__()


@overload
def abs(number: bool | int, /) -> int:
    return number.__abs__()


@overload
def abs(number: bool | int | float, /) -> int | float:
    return number.__abs__()


@overload
def divmod(dividend: bool | int, divisor: bool | int, /) -> tuple[int, int]:
    return dividend // divisor, dividend % divisor


@overload
def divmod(dividend: float, divisor: bool | int | float, /) -> tuple[float, float]:
    return dividend // divisor, dividend % divisor


@overload
def divmod(dividend: bool | int | float, divisor: float, /) -> tuple[float, float]:
    return dividend // divisor, dividend % divisor


@overload
def divmod(dividend: bool | int | float, divisor: bool | int | float, /) -> tuple[int | float, int | float]:
    return dividend // divisor, dividend % divisor


@overload
def min[T](first: T, second: T, /) -> T:
    return second if second < first else first


@overload
def min[T](first: T, second: T, third: T, /) -> T:
    return min(min(first, second), third)


@overload
def min[T](items: list[T], /) -> T:
    if not items:
        raise ValueError("min() iterable argument is empty")
    least = items[0]
    for index in range(1, len(items)):
        least = min(least, items[index])
    return least


@overload
def max[T](first: T, second: T, /) -> T:
    return second if second > first else first


@overload
def max[T](first: T, second: T, third: T, /) -> T:
    return max(max(first, second), third)


@overload
def max[T](items: list[T], /) -> T:
    if not items:
        raise ValueError("max() iterable argument is empty")
    greatest = items[0]
    for index in range(1, len(items)):
        greatest = max(greatest, items[index])
    return greatest


@overload
def sum(numbers: list[int] | list[bool] | range, /, start: int = 0) -> int:
    for number in numbers:
        start += number
    return start


@overload
def sum(numbers: list[float], /) -> int | float:
    """Neumaier's compensated sum, as in CPython, where the sum of nothing is the integer 0."""
    if not numbers:
        return 0
    total, lost = 0.0, 0.0
    for number in numbers:
        rounded = total + number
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
