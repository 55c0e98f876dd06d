"""`complex`. Another number in an operation first becomes one with no imaginary part."""

from __future__ import annotations

import math
from typing import final, overload

import _reals
import _runtime
from _compiler import has_method
from _machine import wrapping_add, wrapping_multiply


@final
class complex:
    _real: float
    _imag: float

    @property
    def real(self) -> float:
        return self._real

    @property
    def imag(self) -> float:
        return self._imag

    def conjugate(self) -> complex:
        return _of_parts(self._real, -self._imag)

    def __add__(self, other: complex | float, /) -> complex:
        return _of_parts(self._real + other.real, self._imag + other.imag)

    def __radd__(self, other: float, /) -> complex:
        return self + other

    def __sub__(self, other: complex | float, /) -> complex:
        return _of_parts(self._real - other.real, self._imag - other.imag)

    def __rsub__(self, other: float, /) -> complex:
        return _of_parts(other, 0.0) - self

    def __mul__(self, other: complex | float, /) -> complex:
        a, b, c, d = self._real, self._imag, other.real, other.imag
        return _of_parts(a * c - b * d, a * d + b * c)

    def __rmul__(self, other: float, /) -> complex:
        return self * other

    def __truediv__(self, other: complex | float, /) -> complex:
        """Smith's method, which scales by the larger part of the divisor."""
        a, b, c, d = self._real, self._imag, other.real, other.imag
        if c == 0 and d == 0:
            raise ZeroDivisionError("complex division by zero")
        if math.isnan(c) or math.isnan(d):
            return _of_parts(math.nan, math.nan)
        if abs(c) >= abs(d):
            ratio = d / c
            return _of_parts((a + b * ratio) / (c + d * ratio), (b - a * ratio) / (c + d * ratio))
        ratio = c / d
        return _of_parts((a * ratio + b) / (c * ratio + d), (b * ratio - a) / (c * ratio + d))

    def __rtruediv__(self, other: float, /) -> complex:
        return _of_parts(other, 0.0) / self

    def __pow__(self, exponent: complex | float, /) -> complex:
        real, imag = exponent.real, exponent.imag
        if not self and (imag != 0 or real < 0):
            raise _undefined_power()
        is_small = imag == 0 and abs(real) <= 100 and real.is_integer()
        result = self._to_whole_power(int(real)) if is_small else self._to_power(real, imag)
        if math.isinf(result._real) or math.isinf(result._imag):
            raise OverflowError("complex exponentiation")
        return result

    def __rpow__(self, base: float, /) -> complex:
        return _of_parts(base, 0.0) ** self

    def _to_whole_power(self, count: int) -> complex:
        result, square, rest = _of_parts(1.0, 0.0), self, abs(count)
        while rest:
            if rest & 1:
                result *= square
            square, rest = square * square, rest >> 1
        if count < 0 and not result:
            raise _undefined_power()
        return result if count > 0 else 1.0 / result

    def _to_power(self, real: float, imag: float) -> complex:
        if not self:
            return _of_parts(0.0, 0.0)
        size, angle = _reals.hypot(self._real, self._imag), _reals.atan2(self._imag, self._real)
        length, phase = _runtime.f64_pow(size, real), angle * real
        if imag != 0:
            length, phase = length * _reals.exp(-angle * imag), phase + imag * _reals.log(size)
        if math.isinf(phase):
            raise _undefined_power()
        return _of_parts(length * _reals.cos(phase), length * _reals.sin(phase))

    def __neg__(self) -> complex:
        return _of_parts(-self._real, -self._imag)

    def __pos__(self) -> complex:
        return self

    def __abs__(self) -> float:
        size = _reals.hypot(self._real, self._imag)
        if math.isinf(size) and math.isfinite(self._real) and math.isfinite(self._imag):
            raise OverflowError("absolute value too large")
        return size

    def __bool__(self) -> bool:
        return self._real != 0 or self._imag != 0

    def __eq__(self, other: complex | float | int | bool, /) -> bool:
        return self._real == other.real and self._imag == other.imag

    def __hash__(self) -> int:
        code = wrapping_add(hash(self._real), wrapping_multiply(hash(self._imag), 1000003))
        return -2 if code == -1 else code

    def __repr__(self) -> str:
        real, imag = repr(self._real).removesuffix(".0"), repr(self._imag).removesuffix(".0")
        return f"{imag}j" if real == "0" else f"({real}{'' if imag[0] == '-' else '+'}{imag}j)"

    def __format__(self, specification: str, /) -> str:
        """The fill, alignment and width are for the whole, and the rest is for each part."""
        _check_complex_format(specification)
        start = 2 if specification[1:2] in ("<", ">", "^", "=") else 0
        if not start and specification.startswith(("<", ">", "^", "=")):
            start = 1
        align, rest = specification[:start] or ">", specification[start:]
        sign = rest[:1] if rest.startswith(("+", "-", " ")) else ""
        sized = rest[len(sign) :].lstrip("z#")
        each = sized.lstrip("0123456789")
        flags, width = rest[len(sign) : len(rest) - len(sized)], sized[: len(sized) - len(each)]
        if (align if start == 2 else width).startswith("0"):
            raise ValueError("Zero padding is not allowed in complex format specifier")
        if align.endswith("="):
            raise ValueError("'=' alignment flag is not allowed in complex format specifier")
        has_code = each[-1:].isalpha()
        if not has_code and repr(self._real) == "0.0":
            text = _complex_part(self._imag, sign + flags, each) + "j"
        else:
            text = f"{_complex_part(self._real, sign + flags, each)}{_complex_part(self._imag, '+' + flags, each)}j"
            text = text if has_code else f"({text})"
        return format(text, align + width.lstrip("0"))


def _check_complex_format(specification: str) -> None:
    """The grammar is a float's, without the code `%`."""
    try:
        format(0.0, specification)
    except ValueError as error:
        raise ValueError(str(error).replace("of type 'float'", "of type 'complex'")) from None
    if specification.endswith("%"):
        raise ValueError("Unknown format code '%' for object of type 'complex'")


def _complex_part(part: float, flags: str, rest: str) -> str:
    """`rest` is what follows the width. Unlike a float, a whole part gets no `.0`."""
    if rest[-1:].isalnum():
        return format(part, flags + (rest if rest[-1].isalpha() else rest + "g"))
    text = format(part, flags + rest)
    return text[:-1] if "#" in flags and text.endswith(".0") else text.removesuffix(".0")


def _undefined_power() -> ZeroDivisionError:
    return ZeroDivisionError("0.0 to a negative or complex power")


def _of_parts(real: float, imag: float) -> complex:
    made = complex._allocate_()
    made._real, made._imag = real, imag
    return made


@overload
def _new_complex(real: float = 0.0, imag: float = 0.0) -> complex:
    return _of_parts(real, imag)


@overload
def _new_complex(text: str, /) -> complex:
    for at in range(len(text)):
        if text[at] == "_" and not (text[at - 1 : at].isdecimal() and text[at + 1 : at + 2].isdecimal()):
            raise ValueError(f"could not convert string to complex: {text!r}")
    text = text.strip()
    text = text[1:-1].strip() if text.startswith("(") and text.endswith(")") else text
    try:
        if len(text.split()) != 1:
            raise ValueError
        if not text.endswith(("j", "J")):
            return _of_parts(float(text), 0.0)
        signs = [at for at in range(1, len(text)) if text[at] in "+-" and text[at - 1] not in "eE"]
        cut = signs[-1] if signs else 0
        imag = text[cut:-1]
        return _of_parts(float(text[:cut] or "0"), float(imag + "1" if imag in ("", "+", "-") else imag))
    except ValueError:
        raise ValueError("complex() arg is a malformed string") from None


@overload
def _new_complex[T](value: T, /) -> complex:
    return value.__complex__() if has_method(value, "__complex__") else _of_parts(value.real, value.imag)
