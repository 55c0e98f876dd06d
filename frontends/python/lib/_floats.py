"""`float`."""

from __future__ import annotations

from typing import final, overload

import _runtime
from _compiler import extern, has_method, intrinsic
from _machine import Ptr, allocate, cast, divide, to_float, truncate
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
        raise OverflowError(34, "Numerical result out of range")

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

    @extern("terrace_f64_hash", pure=True)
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

    @property
    def real(self) -> float:
        return self

    @property
    def imag(self) -> float:
        return 0.0

    def conjugate(self) -> float:
        return self

    def __trunc__(self) -> int:
        return self.__int__()

    def __floor__(self) -> int:
        whole = self.__int__()
        return whole - (to_float(whole) > self)

    def __ceil__(self) -> int:
        whole = self.__int__()
        return whole + (to_float(whole) < self)

    def __divmod__(self, other: float, /) -> tuple[float, float]:
        return divmod(self, other)

    def as_integer_ratio(self) -> tuple[int, int]:
        if self != self:
            raise ValueError("cannot convert NaN to integer ratio")
        if not _is_finite(self):
            raise OverflowError("cannot convert Infinity to integer ratio")
        scaled, denominator = self, 1
        while not scaled.is_integer():
            scaled, denominator = scaled * 2.0, denominator * 2
        return scaled.__int__(), denominator

    def hex(self) -> str:
        if not _is_finite(self):
            return repr(self)
        cell: Ptr[float] = allocate(1)
        cell[0] = self
        bits: Ptr[int] = cast(cell)
        sign, exponent = "-" if bits[0] < 0 else "", bits[0] >> 52 & 0x7FF
        if self == 0.0:
            return f"{sign}0x0.0p+0"
        return f"{sign}0x{min(exponent, 1)}.{bits[0] & (1 << 52) - 1:013x}p{max(exponent, 1) - 1023:+}"

    @staticmethod
    def fromhex(string: str, /) -> float:
        text = string.strip(" \t\n\r\v\f").lower() if string.isascii() else ""
        unsigned = text[1:] if text.startswith(("+", "-")) else text
        if unsigned in ("inf", "infinity", "nan"):
            return float(text)
        digits, mark, power = unsigned.removeprefix("0x").partition("p")
        whole, _, fraction = digits.partition(".")
        size = power[1:] if power.startswith(("+", "-")) else power
        if (
            not whole + fraction
            or (whole + fraction).strip("0123456789abcdef")
            or mark
            and not size.isdigit()
        ):
            raise ValueError("invalid hexadecimal floating-point string")
        # A power with more digits is far out of range either way.
        exponent = int(size.lstrip("0")[:15] or "0") * (-1 if power.startswith("-") else 1)
        magnitude = _from_hex_digits((whole + fraction).lstrip("0"), exponent - 4 * len(fraction))
        return -magnitude if text.startswith("-") else magnitude


def _from_hex_digits(digits: str, exponent: int) -> float:
    if not digits:
        return 0.0
    # Fifteen digits have over 54 bits, so one more bit can stand for all the rest.
    mantissa = int(digits[:15], 16) * 2 + bool(digits[15:].strip("0"))
    exponent += 4 * len(digits[15:]) - 1
    return _nearest_float(mantissa, exponent, "hexadecimal value too large to represent as a float")


def _nearest_float(mantissa: int, exponent: int, complaint: str) -> float:
    """`mantissa * 2**exponent`, with a tie going to the even one. If bits were lost, `mantissa` is odd and has over 54."""
    excess = max(mantissa.bit_length() - 53, -1074 - exponent)
    if mantissa == 0 or excess > 61:
        return 0.0
    if excess > 0:
        dropped, half = mantissa & (1 << excess) - 1, 1 << excess - 1
        mantissa, exponent = mantissa >> excess, exponent + excess
        mantissa += dropped > half or (dropped == half and mantissa & 1 == 1)
    if mantissa.bit_length() + exponent > 1024:
        raise OverflowError(complaint)
    return to_float(mantissa) * _runtime.f64_pow(2.0, to_float(exponent))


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
    if has_method(value, "__index__") and not has_method(value, "__float__"):
        return to_float(value.__index__())
    return value.__float__()
