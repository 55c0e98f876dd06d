"""`float`."""

from __future__ import annotations

from typing import final, overload

import _runtime
from _compiler import extern, intrinsic
from _machine import Ptr, allocate, divide, to_float, truncate
from _strings import _check_format


@final
class float:
    @intrinsic("arith.addf")
    def __add__(self, other: float, /) -> float: ...

    @intrinsic("arith.subf")
    def __sub__(self, other: float, /) -> float: ...

    @intrinsic("arith.mulf")
    def __mul__(self, other: float, /) -> float: ...

    @intrinsic("arith.negf")
    def __neg__(self) -> float: ...

    @intrinsic("math.absf")
    def __abs__(self) -> float: ...

    @overload
    @intrinsic("arith.cmpf oeq")
    def __eq__(self, other: float, /) -> bool: ...

    @overload
    def __eq__(self, other: int, /) -> bool:
        return _exact_difference(self, other) == 0.0

    @overload
    @intrinsic("arith.cmpf une")
    def __ne__(self, other: float, /) -> bool: ...

    @overload
    def __ne__(self, other: int, /) -> bool:
        return _exact_difference(self, other) != 0.0

    @overload
    @intrinsic("arith.cmpf olt")
    def __lt__(self, other: float, /) -> bool: ...

    @overload
    def __lt__(self, other: int, /) -> bool:
        return _exact_difference(self, other) < 0.0

    @overload
    @intrinsic("arith.cmpf ole")
    def __le__(self, other: float, /) -> bool: ...

    @overload
    def __le__(self, other: int, /) -> bool:
        return _exact_difference(self, other) <= 0.0

    @overload
    @intrinsic("arith.cmpf ogt")
    def __gt__(self, other: float, /) -> bool: ...

    @overload
    def __gt__(self, other: int, /) -> bool:
        return _exact_difference(self, other) > 0.0

    @overload
    @intrinsic("arith.cmpf oge")
    def __ge__(self, other: float, /) -> bool: ...

    @overload
    def __ge__(self, other: int, /) -> bool:
        return _exact_difference(self, other) >= 0.0

    def __truediv__(self, other: float, /) -> float:
        if other == 0.0:
            raise ZeroDivisionError("float division by zero")
        return divide(self, other)

    def __floordiv__(self, other: float, /) -> float:
        if other == 0.0:
            raise ZeroDivisionError("float floor division by zero")
        return _runtime.f64_floordiv(self, other)

    def __mod__(self, other: float, /) -> float:
        if other == 0.0:
            raise ZeroDivisionError("float modulo by zero")
        return _runtime.f64_mod(self, other)

    def __pow__(self, exponent: float, /) -> float:
        result = _runtime.f64_pow(self, exponent)
        if _is_finite(result) or not _is_finite(self) or not _is_finite(exponent):
            return result
        if self == 0.0:
            raise ZeroDivisionError("0.0 cannot be raised to a negative power")
        if result != result:
            raise ValueError("a negative number to a fractional power is complex")
        raise OverflowError("(34, 'Numerical result out of range')")

    def __radd__(self, other: float, /) -> float:
        return other + self

    def __rsub__(self, other: float, /) -> float:
        return other - self

    def __rmul__(self, other: float, /) -> float:
        return other * self

    def __rtruediv__(self, other: float, /) -> float:
        return other / self

    def __rfloordiv__(self, other: float, /) -> float:
        return other // self

    def __rmod__(self, other: float, /) -> float:
        return other % self

    def __rpow__(self, other: float, /) -> float:
        return other**self

    def __pos__(self) -> float:
        return self

    def __bool__(self) -> bool:
        return self != 0.0

    def __float__(self) -> float:
        return self

    def __int__(self) -> int:
        if -9223372036854775808.0 <= self < 9223372036854775808.0:
            return truncate(self)
        if self != self:
            raise ValueError("cannot convert float NaN to integer")
        if _is_finite(self):
            raise OverflowError("the result does not fit in a 64-bit int")
        raise OverflowError("cannot convert float infinity to integer")

    def __repr__(self) -> str:
        return _runtime.str_from_f64(self)

    def __format__(self, spec: str, /) -> str:
        _check_format(spec, "float")
        return _runtime.format_f64(self, spec)

    @extern("terrace_f64_hash")
    def __hash__(self) -> int: ...

    @overload
    def __round__(self, ndigits: None = None, /) -> int:
        return _runtime.f64_round(self, 0).__int__()

    @overload
    def __round__(self, ndigits: int, /) -> float:
        rounded = _runtime.f64_round(self, ndigits)
        if _is_finite(self) and not _is_finite(rounded):
            raise OverflowError("rounded value too large to represent")
        return rounded

    @overload
    def __round__(self, ndigits: int | None, /) -> int | float:
        if ndigits is None:
            return self.__round__()
        return self.__round__(ndigits)

    def is_integer(self) -> bool:
        return _is_finite(self) and _runtime.f64_round(self, 0) == self


def _is_finite(value: float) -> bool:
    return value - value == 0.0


def _exact_difference(left: float, right: int) -> float:
    """A number with the sign of `left - right`, even if `right` has no exact float; NaN if `left` is."""
    rounded = to_float(right)
    if left != rounded:
        return left - rounded
    if left == 9223372036854775808.0:
        return 1.0
    return to_float(truncate(left) - right)


@overload
def _new_float() -> float:
    return 0.0


@overload
def _new_float[T](value: T, /) -> float:
    if isinstance(value, (str, bytes, bytearray)):
        parsed: Ptr[float] = allocate(1)
        if _runtime.str_parse_f64(value if isinstance(value, str) else value._numeral(), parsed) != 0:
            raise ValueError(f"could not convert string to float: {value!r}")
        return parsed[0]
    return value.__float__()
