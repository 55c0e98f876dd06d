"""Integers that wrap, and `f32`. The compiler gives both operands of an operator one type."""

from __future__ import annotations

from typing import Self

import _runtime
from _compiler import Inferred, intrinsic, ir_type
from _machine import shift_left, to_float, unsigned_less, unsigned_shift_right


@ir_type("")
class _Integer:
    def __new__[T](cls, value: T = 0, /) -> Self:
        if isinstance(value, _Integer):
            return cls._of_(value._bits_())
        return cls._of_(int(value))

    @classmethod
    @intrinsic("resize")
    def _of_(cls, bits: int) -> Self:
        """The low bits of a number."""

    @classmethod
    def _exactly_[T](cls, value: T) -> Self:
        result = cls(value)
        if result != value:
            raise OverflowError(f"{value} does not fit in {cls.__name__}")
        return result

    @intrinsic("width")
    def _width_(self) -> int: ...

    @intrinsic("arith.addi")
    def __add__(self, other: Self, /) -> Self: ...

    @intrinsic("arith.subi")
    def __sub__(self, other: Self, /) -> Self: ...

    @intrinsic("arith.muli")
    def __mul__(self, other: Self, /) -> Self: ...

    @intrinsic("arith.andi")
    def __and__(self, other: Self, /) -> Self: ...

    @intrinsic("arith.ori")
    def __or__(self, other: Self, /) -> Self: ...

    @intrinsic("arith.xori")
    def __xor__(self, other: Self, /) -> Self: ...

    @intrinsic("arith.cmpi eq")
    def __eq__(self, other: Self, /) -> bool: ...

    @intrinsic("arith.cmpi ne")
    def __ne__(self, other: Self, /) -> bool: ...

    def __gt__(self, other: Self, /) -> bool:
        return other < self

    def __le__(self, other: Self, /) -> bool:
        return not other < self

    def __ge__(self, other: Self, /) -> bool:
        return not self < other

    def __truediv__(self, other: Self, /) -> float:
        return float(self) / float(other)

    def __pow__(self, exponent: int, /) -> Self:
        if exponent < 0:
            raise ValueError("an integer to a negative power is not an integer")
        base, result = self, self._of_(1)
        while exponent:
            if exponent & 1:
                result *= base
            base, exponent = base * base, exponent >> 1
        return result

    def __lshift__(self, count: int, /) -> Self:
        if count < 0:
            raise ValueError("negative shift count")
        return self._of_(shift_left(self._bits_(), count) if count < 64 else 0)

    def __neg__(self) -> Self:
        return 0 - self

    def __pos__(self) -> Self:
        return self

    def __invert__(self) -> Self:
        return self ^ self._of_(-1)

    def __bool__(self) -> bool:
        return self != 0

    def __int__(self) -> int:
        return self._bits_()

    def __index__(self) -> int:
        return self.__int__()

    def __float__(self) -> float:
        return to_float(self._bits_())

    def __repr__(self) -> str:
        return self.__format__("")

    def __format__(self, spec: str, /) -> str:
        return format(self._bits_(), spec)

    def __hash__(self) -> int:
        return hash(self._bits_())

    def __round__(self, ndigits: int | None = None, /) -> Self:
        return self if ndigits is None else type(self)(round(int(self), ndigits))

    def bit_count(self) -> int:
        high = unsigned_shift_right(shift_left(self._bits_(), 64 - self._width_()), 1)
        return high.bit_count() + (self._bits_() & 1 if self._width_() == 64 else 0)

    def bit_length(self) -> int:
        return self._bits_().bit_length()


@ir_type("")
class _Signed(_Integer):
    @intrinsic("resize")
    def _bits_(self) -> int: ...

    @intrinsic("arith.cmpi slt")
    def __lt__(self, other: Self, /) -> bool: ...

    def __floordiv__(self, other: Self, /) -> Self:
        return -self if other._bits_() == -1 else self._of_(self._bits_() // other._bits_())

    def __mod__(self, other: Self, /) -> Self:
        return self._of_(self._bits_() % other._bits_())

    def __rshift__(self, count: int, /) -> Self:
        return self._of_(self._bits_() >> count)

    def __abs__(self) -> Self:
        return -self if self < 0 else self


@ir_type("")
class _Unsigned(_Integer):
    @intrinsic("resize unsigned")
    def _bits_(self) -> int: ...

    @intrinsic("arith.cmpi ult")
    def __lt__(self, other: Self, /) -> bool: ...

    @intrinsic("arith.divui")
    def _divide_(self, other: Self, /) -> Self: ...

    def __floordiv__(self, other: Self, /) -> Self:
        if not other:
            raise ZeroDivisionError("integer division or modulo by zero")
        return self._divide_(other)

    def __mod__(self, other: Self, /) -> Self:
        if not other:
            raise ZeroDivisionError("integer modulo by zero")
        return self - self._divide_(other) * other

    def __rshift__(self, count: int, /) -> Self:
        if count < 0:
            raise ValueError("negative shift count")
        return self._of_(unsigned_shift_right(self._bits_(), count) if count < 64 else 0)

    def __abs__(self) -> Self:
        return self


@ir_type("i8")
class i8(_Signed):
    pass


@ir_type("i16")
class i16(_Signed):
    pass


@ir_type("i32")
class i32(_Signed):
    pass


@ir_type("i64")
class i64(_Signed):
    pass


@ir_type("i8")
class u8(_Unsigned):
    pass


@ir_type("i16")
class u16(_Unsigned):
    pass


@ir_type("i32")
class u32(_Unsigned):
    pass


@ir_type("i64")
class u64(_Unsigned):
    def __int__(self) -> int:
        if self._bits_() < 0:
            raise OverflowError(f"{self} does not fit in int")
        return self._bits_()

    @intrinsic("arith.uitofp")
    def __float__(self) -> float: ...

    def __format__(self, spec: str, /) -> str:
        small = format(self._bits_() & 0x7FFFFFFFFFFFFFFF, spec)
        return small if self._bits_() >= 0 else _runtime.format_u64(self._bits_(), spec)

    def __hash__(self) -> int:
        return (self % 0x1FFFFFFFFFFFFFFF)._bits_()

    def bit_length(self) -> int:
        return 64 if self._bits_() < 0 else self._bits_().bit_length()

    def _order_(self, other: int) -> int:
        """Below zero, zero or above, as this is to `other`."""
        if other < 0 or unsigned_less(other, self._bits_()):
            return 1
        return 0 if self._bits_() == other else -1


@ir_type("f32")
class f32:
    def __new__[T](cls, value: T = 0.0, /) -> Self:
        return cls._of_(float(value))

    @classmethod
    @intrinsic("arith.truncf")
    def _of_(cls, value: float) -> Self: ...

    @classmethod
    def _exactly_[T](cls, value: T) -> Self:
        return cls(value)

    @intrinsic("arith.extf")
    def __float__(self) -> float: ...

    @intrinsic("arith.addf")
    def __add__(self, other: f32, /) -> f32: ...

    @intrinsic("arith.subf")
    def __sub__(self, other: f32, /) -> f32: ...

    @intrinsic("arith.mulf")
    def __mul__(self, other: f32, /) -> f32: ...

    @intrinsic("arith.divf")
    def _divide_(self, other: f32, /) -> f32: ...

    @intrinsic("arith.negf")
    def __neg__(self) -> f32: ...

    @intrinsic("math.absf")
    def __abs__(self) -> f32: ...

    @intrinsic("arith.cmpf oeq")
    def __eq__(self, other: f32, /) -> bool: ...

    @intrinsic("arith.cmpf une")
    def __ne__(self, other: f32, /) -> bool: ...

    @intrinsic("arith.cmpf olt")
    def __lt__(self, other: f32, /) -> bool: ...

    @intrinsic("arith.cmpf ole")
    def __le__(self, other: f32, /) -> bool: ...

    @intrinsic("arith.cmpf ogt")
    def __gt__(self, other: f32, /) -> bool: ...

    @intrinsic("arith.cmpf oge")
    def __ge__(self, other: f32, /) -> bool: ...

    def __truediv__(self, other: f32, /) -> f32:
        if other == 0.0:
            raise ZeroDivisionError("float division by zero")
        return self._divide_(other)

    def __floordiv__(self, other: f32, /) -> f32:
        return f32(float(self) // float(other))

    def __mod__(self, other: f32, /) -> f32:
        return f32(float(self) % float(other))

    def __pow__(self, other: f32, /) -> f32:
        return f32(float(self) ** float(other))

    def __pos__(self) -> f32:
        return self

    def __bool__(self) -> bool:
        return self != 0.0

    def __int__(self) -> int:
        return int(float(self))

    def __round__(self, *digits: object) -> Inferred:
        return round(float(self), *digits)

    def __hash__(self) -> int:
        return hash(float(self))

    def __repr__(self) -> str:
        """The fewest digits that give this value back."""
        for digits in range(9):
            rounded = float(format(float(self), f".{digits}e"))
            if f32(rounded) == self:
                return repr(rounded)
        return repr(float(self))

    def __format__(self, spec: str, /) -> str:
        return format(float(self), spec) if spec else repr(self)
