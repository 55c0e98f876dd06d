"""`int`, which has 64 bits, and `bool`."""

from __future__ import annotations

from typing import final, overload

import _runtime
from _binary import _Binary
from _bytes import _bytes_at
from _compiler import extern, has_method, intrinsic
from _machine import Byte, Ptr, allocate, shift_left, shift_right, to_byte, to_float, unsigned_less
from _protocols import _Iterable
from _strings import _check_format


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

    def __index__(self) -> int:
        return self

    def __float__(self) -> float:
        return to_float(self)

    def __repr__(self) -> str:
        return _runtime.str_from_i64(self)

    def __format__(self, spec: str, /) -> str:
        return _format_integer(self, spec, "int")

    def __hash__(self) -> int:
        prime = 0x1FFFFFFFFFFFFFFF
        if unsigned_less(self, prime):
            return self
        code = self % prime if self > 0 else self % -prime
        return -2 if code == -1 else code

    def __round__(self, ndigits: int | None = None, /) -> int:
        if ndigits is None or ndigits >= 0:
            return self
        if ndigits < -18:
            # The unit has over 64 bits, so no multiple but 0 fits.
            if ndigits == -19 and not -5 * 10**18 <= self <= 5 * 10**18:
                raise _overflow()
            return 0
        unit = 10**-ndigits
        count, excess = self // unit, 2 * (self % unit)
        if excess > unit or (excess == unit and count & 1):
            count += 1
        return count * unit

    @extern("terrace_i64_bit_length", pure=True)
    def bit_length(self) -> int: ...

    @extern("terrace_i64_bit_count", pure=True)
    def bit_count(self) -> int: ...

    def is_integer(self) -> bool:
        return True

    def as_integer_ratio(self) -> tuple[int, int]:
        return self, 1

    def conjugate(self) -> int:
        return self

    def __trunc__(self) -> int:
        return self

    def __floor__(self) -> int:
        return self

    def __ceil__(self) -> int:
        return self

    @property
    def numerator(self) -> int:
        return self

    @property
    def denominator(self) -> int:
        return 1

    @property
    def real(self) -> int:
        return self

    @property
    def imag(self) -> int:
        return 0

    def to_bytes(self, length: int = 1, byteorder: str = "big", *, signed: bool = False) -> bytes:
        is_big = _is_big_endian(byteorder)
        if length < 0:
            raise ValueError("length argument must be non-negative")
        if self < 0 and not signed:
            raise OverflowError("can't convert negative int to unsigned")
        if length < 8 and self != 0:
            excess = shift_right(self, max(8 * length - signed, 0))
            if length == 0 or not -1 <= excess <= 0:
                raise OverflowError("int too big to convert")
        items: Ptr[Byte] = allocate(length)
        rest = self
        for index in range(length):
            items[length - 1 - index if is_big else index] = to_byte(rest)
            rest = shift_right(rest, 8)
        return _bytes_at(items, length)

    @staticmethod
    def from_bytes(bytes: _Iterable[int], byteorder: str = "big", *, signed: bool = False) -> int:
        return _from_bytes(bytes, _is_big_endian(byteorder), signed)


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

    @staticmethod
    def from_bytes(bytes: _Iterable[int], byteorder: str = "big", *, signed: bool = False) -> bool:
        return _from_bytes(bytes, _is_big_endian(byteorder), signed) != 0

    def __repr__(self) -> str:
        return "True" if self else "False"

    def __format__(self, spec: str, /) -> str:
        return _format_integer(self, spec, "bool") if spec else self.__repr__()


def _is_big_endian(byteorder: str) -> bool:
    if byteorder != "big" and byteorder != "little":
        raise ValueError("byteorder must be either 'little' or 'big'")
    return len(byteorder) == 3


def _from_bytes(values: _Iterable[int], is_big: bool, signed: bool) -> int:
    data = values if isinstance(values, _Binary) else bytes(values)
    length, result = data._length, 0
    for index in range(length):
        value = data._item(index if is_big else length - 1 - index)
        result = value - 256 if signed and index == 0 and value >= 128 else result * 256 + value
    return result


def _format_integer(value: int, spec: str, type_name: str) -> str:
    _check_format(spec, type_name)
    if not 0 <= value <= 0x10FFFF and spec.endswith("c"):
        raise OverflowError("%c arg not in range(0x110000)")
    return _runtime.format_i64(value, spec)


def _in_base[T](number: T, spec: str) -> str:
    return (
        number.__format__(spec)
        if has_method(number, "_bits_")
        else _runtime.format_i64(number.__index__(), spec)
    )


def bin[T](number: T, /) -> str:
    return _in_base(number, "#b")


def oct[T](number: T, /) -> str:
    return _in_base(number, "#o")


def hex[T](number: T, /) -> str:
    return _in_base(number, "#x")


def _power_modulo(base: int, exponent: int, modulus: int) -> int:
    if modulus == 0:
        raise ValueError("pow() 3rd argument cannot be 0")
    result = _runtime.i64_power_modulo(base, exponent, modulus)
    if result < 0:
        raise ValueError("base is not invertible for the given modulus")
    return result % modulus


@overload
def _new_int() -> int:
    return 0


@overload
def _new_int[T](value: T, /) -> int:
    if isinstance(value, (str, bytes, bytearray)):
        return _parse_integer(value, 10)
    return value.__int__()


@overload
def _new_int(text: str, /, base: int) -> int:
    return _parse_integer(text, _checked_base(base))


@overload
def _new_int(text: bytes | bytearray, /, base: int) -> int:
    return _parse_integer(text, _checked_base(base))


def _checked_base(base: int) -> int:
    if base != 0 and not 2 <= base <= 36:
        raise ValueError("int() base must be >= 2 and <= 36, or 0")
    return base


def _parse_integer[T](text: T, base: int) -> int:
    parsed: Ptr[int] = allocate(1)
    status = _runtime.str_parse_i64(text._numeral() if isinstance(text, _Binary) else text, base, parsed)
    if status == 1:
        shown = repr(bytes(text) if isinstance(text, bytearray) else text)
        raise ValueError(f"invalid literal for int() with base {base}: {shown._slice(0, 200, None)}")
    if status == 2:
        raise _overflow()
    if status == 3:
        raise ValueError(
            f"Exceeds the limit (4300 digits) for integer string conversion: value has {parsed[0]} digits; "
            "use sys.set_int_max_str_digits() to increase the limit"
        )
    return parsed[0]


@overload
def _new_bool() -> bool:
    return False


@overload
def _new_bool[T: object](value: T, /) -> bool:
    return True if value else False


def _power_of_any_sign(base: int, exponent: int) -> int | float:
    """`base ** -n`, where the program expects that the result may be a fraction."""
    return base**exponent if exponent >= 0 else float(base) ** exponent
