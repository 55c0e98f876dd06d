"""The root class, `None`, and what every value can do."""

from typing import final, overload

import _runtime
from _compiler import has_method
from _machine import Ptr, allocate, cast, class_name


class object:
    def __init__(self) -> None:
        pass


@final
class _NoneType:
    def __repr__(self) -> str:
        return "None"


def _truth[T](value: T) -> bool:
    if has_method(value, "__bool__"):
        return value.__bool__()
    if has_method(value, "__len__"):
        return len(value) != 0
    return True


def _matches[A: object, B: object](item: A, other: B) -> bool:
    """Equality as containers see it, for which an object always equals itself."""
    return True if item is other or item == other else False


def repr[T: object](value: T, /) -> str:
    if has_method(value, "__repr__"):
        return value.__repr__()
    return _default_repr(value)


def _default_repr[T](instance: T) -> str:
    cell: Ptr[T] = allocate(1)
    cell[0] = instance
    bits: Ptr[int] = cast(cell)
    address, digits = bits[0], ""
    while address > 0:
        digits = "0123456789abcdef"[address & 15] + digits
        address >>= 4
    return f"<__main__.{class_name(instance)} object at 0x{digits}>"


@overload
def _write(text: str) -> None:
    _runtime.print_str(text)


@overload
def _write(number: int) -> None:
    _runtime.print_i64(number)


@overload
def _write(number: float) -> None:
    _runtime.print_f64(number)


@overload
def _write[T](value: T) -> None:
    _runtime.print_str(str(value))
