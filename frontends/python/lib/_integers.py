"""`int`, which has 64 bits, and `bool`."""

from __future__ import annotations

from typing import final, overload

import _runtime
from _compiler import intrinsic
from _machine import Ptr, allocate, shift_left, shift_right, to_float


def _overflow() -> OverflowError:
    return OverflowError("the result does not fit in a 64-bit int")


def _floor_division_by_zero() -> ZeroDivisionError:
    return ZeroDivisionError("integer division or modulo by zero")


def _modulo_by_zero() -> ZeroDivisionError:
    return ZeroDivisionError("integer modulo by zero")


@final
class int:
    @intrinsic("class.add", _overflow)
    def __add__(self, other: int, /) -> int: ...

    @intrinsic("class.sub", _overflow)
    def __sub__(self, other: int, /) -> int: ...

    @intrinsic("class.mul", _overflow)
    def __mul__(self, other: int, /) -> int: ...

    @intrinsic("class.floordiv", _floor_division_by_zero, _overflow)
    def __floordiv__(self, other: int, /) -> int: ...

    @intrinsic("class.mod", _modulo_by_zero)
    def __mod__(self, other: int, /) -> int: ...

    @intrinsic("arith.andi")
    def __and__(self, other: int, /) -> int: ...

    @intrinsic("arith.ori")
    def __or__(self, other: int, /) -> int: ...

    @intrinsic("arith.xori")
    def __xor__(self, other: int, /) -> int: ...

    @intrinsic("arith.cmpi eq")
    def __eq__(self, other: int, /) -> bool: ...

    @intrinsic("arith.cmpi ne")
    def __ne__(self, other: int, /) -> bool: ...

    @intrinsic("arith.cmpi slt")
    def __lt__(self, other: int, /) -> bool: ...

    @intrinsic("arith.cmpi sle")
    def __le__(self, other: int, /) -> bool: ...

    @intrinsic("arith.cmpi sgt")
    def __gt__(self, other: int, /) -> bool: ...

    @intrinsic("arith.cmpi sge")
    def __ge__(self, other: int, /) -> bool: ...

    def __truediv__(self, other: int, /) -> float:
        if other == 0:
            raise ZeroDivisionError("division by zero")
        # Up to here, converting to float loses nothing.
        exact = 9007199254740992
        if -exact <= self <= exact and -exact <= other <= exact:
            return to_float(self) / to_float(other)
        return _runtime.i64_truediv(self, other)

    def __pow__(self, exponent: int, /) -> int:
        if exponent < 0:
            if self == 0:
                raise ZeroDivisionError("0.0 cannot be raised to a negative power")
            raise ValueError("an int to a negative power is not an int: make the base a float")
        base, result = self, 1
        while True:
            if exponent & 1:
                result *= base
            exponent = shift_right(exponent, 1)
            if exponent == 0:
                return result
            base *= base

    def __lshift__(self, count: int, /) -> int:
        if count < 0:
            raise ValueError("negative shift count")
        if self == 0:
            return 0
        if count > 63 or shift_right(shift_left(self, count), count) != self:
            raise _overflow()
        return shift_left(self, count)

    def __rshift__(self, count: int, /) -> int:
        if count < 0:
            raise ValueError("negative shift count")
        return shift_right(self, count if count < 63 else 63)

    def __neg__(self) -> int:
        return 0 - self

    def __pos__(self) -> int:
        return self

    def __invert__(self) -> int:
        return self ^ -1

    def __abs__(self) -> int:
        return -self if self < 0 else self

    def __bool__(self) -> bool:
        return self != 0

    def __int__(self) -> int:
        return self

    def __float__(self) -> float:
        return to_float(self)

    def __repr__(self) -> str:
        return _runtime.str_from_i64(self)


@final
class bool(int):
    @overload
    @intrinsic("arith.andi")
    def __and__(self, other: bool, /) -> bool: ...

    @overload
    def __and__(self, other: int, /) -> int:
        return other & self

    @overload
    @intrinsic("arith.ori")
    def __or__(self, other: bool, /) -> bool: ...

    @overload
    def __or__(self, other: int, /) -> int:
        return other | self

    @overload
    @intrinsic("arith.xori")
    def __xor__(self, other: bool, /) -> bool: ...

    @overload
    def __xor__(self, other: int, /) -> int:
        return other ^ self

    def __repr__(self) -> str:
        return "True" if self else "False"


@overload
def _new_int() -> int:
    return 0


@overload
def _new_int[T](value: T, /) -> int:
    if isinstance(value, str):
        parsed: Ptr[int] = allocate(1)
        status = _runtime.str_parse_i64(value, parsed)
        if status == 1:
            raise ValueError(f"invalid literal for int() with base 10: {value!r}")
        if status == 2:
            raise _overflow()
        return parsed[0]
    return value.__int__()


@overload
def _new_bool() -> bool:
    return False


@overload
def _new_bool[T: object](value: T, /) -> bool:
    return True if value else False
