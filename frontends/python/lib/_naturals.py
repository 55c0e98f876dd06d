"""Exact sums of floats, and the numbers of any size that they need. `statistics` rounds once, at the end."""

from __future__ import annotations

import math
from typing import final

from _floats import _nearest_float
from _machine import Ptr, allocate, shift_left, shift_right, wrapping_add

_BITS = 30
_MASK = 0x3FFFFFFF


@final
class Natural:
    # The lowest first, and none of zero at the top.
    digits: list[int]

    def __init__(self, places: list[int]) -> None:
        """Takes over places of any size and sign, whose total is not negative."""
        carry = 0
        for index in range(len(places)):
            carry += places[index]
            places[index], carry = carry & _MASK, carry >> _BITS
        while carry > 0:
            places.append(carry & _MASK)
            carry >>= _BITS
        while places and places[-1] == 0:
            places.pop()
        self.digits = places

    def __bool__(self) -> bool:
        return bool(self.digits)

    def bit_length(self) -> int:
        return _BITS * (len(self.digits) - 1) + self.digits[-1].bit_length() if self.digits else 0

    def __int__(self) -> int:
        value = 0
        for index in range(len(self.digits) - 1, -1, -1):
            value = value << _BITS | self.digits[index]
        return value

    def __lt__(self, other: Natural) -> bool:
        if len(self.digits) != len(other.digits):
            return len(self.digits) < len(other.digits)
        for index in range(len(self.digits) - 1, -1, -1):
            if self.digits[index] != other.digits[index]:
                return self.digits[index] < other.digits[index]
        return False

    def __sub__(self, other: Natural) -> Natural:
        places = self.digits.copy()
        for index in range(len(other.digits)):
            places[index] -= other.digits[index]
        return Natural(places)

    def __mul__(self, other: Natural) -> Natural:
        places = [0] * (len(self.digits) + len(other.digits))
        for one in range(len(self.digits)):
            for two in range(len(other.digits)):
                product = self.digits[one] * other.digits[two]
                places[one + two] += product & _MASK
                places[one + two + 1] += product >> _BITS
        return Natural(places)

    def __lshift__(self, count: int) -> Natural:
        return Natural([0] * (count // _BITS) + [digit << count % _BITS for digit in self.digits])

    def estimate(self) -> float:
        """Nearly the number, in units of its top digit."""
        value = 0.0
        for digit in self.digits[-3:]:
            value = value / (_MASK + 1) + digit
        return value

    def divide(self, divisor: Natural) -> tuple[Natural, bool]:
        """The quotient, and whether anything remains. Each step takes off a multiple that is surely not too large."""
        rest, places = self, [0] * (len(self.digits) + 1)
        while not rest < divisor:
            ratio, place = rest.estimate() / divisor.estimate(), len(rest.digits) - len(divisor.digits)
            if ratio < 1024.0 and place > 0:
                ratio, place = ratio * (_MASK + 1), place - 1
            multiple = max(int(ratio * 0.99999999999999), 1)
            places[place] += multiple
            rest -= divisor * Natural([0] * place + [multiple])
        return Natural(places), bool(rest)


@final
class Ratio:
    """`top / bottom * 2**exponent`, which is not negative."""

    top: Natural
    bottom: Natural
    exponent: int

    def __init__(self, top: Natural, bottom: Natural, exponent: int) -> None:
        self.top, self.bottom, self.exponent = top, bottom, exponent

    def __truediv__(self, other: Ratio) -> Ratio:
        return Ratio(self.top * other.bottom, self.bottom * other.top, self.exponent - other.exponent)

    def over(self, count: int) -> Ratio:
        return Ratio(self.top, self.bottom * Natural([count]), self.exponent)

    def magnitude(self) -> int:
        """The logarithm to base 2, to within less than 1."""
        return self.top.bit_length() - self.bottom.bit_length() + self.exponent

    def in_units(self, exponent: int) -> tuple[Natural, bool]:
        """How often `2**exponent` goes into it, and whether anything remains."""
        shift = self.exponent - exponent
        return (
            (self.top << shift).divide(self.bottom) if shift >= 0 else self.top.divide(self.bottom << -shift)
        )

    def whole(self) -> int | None:
        quotient, is_inexact = self.in_units(0)
        return None if is_inexact else int(quotient)

    def __float__(self) -> float:
        exponent = self.magnitude() - 56
        quotient, is_inexact = self.in_units(exponent)
        return _rounded(int(quotient) | is_inexact, exponent)

    def square_root(self) -> float:
        if not self.top:
            return 0.0
        exponent = self.magnitude() // 2 - 56
        square, is_inexact = self.in_units(2 * exponent)
        # The estimate is within a few dozen units, and each halving step settles a bit of the rest.
        root = int(math.sqrt(math.ldexp(square.estimate(), _BITS * (len(square.digits) - 1)))) - 128
        for bit in range(7, -1, -1):
            if not square < _squared(root + (1 << bit)):
                root += 1 << bit
        return _rounded(root | (is_inexact or _squared(root) < square), exponent)


def _squared(number: int) -> Natural:
    natural = Natural([number])
    return natural * natural


def _rounded(units: int, exponent: int) -> float:
    return _nearest_float(units, exponent, "integer division result too large for a float")


@final
class Accumulator:
    """A sum with a place for every bit that a float, or its square, can have. Carries wait until the end."""

    places: Ptr[int]
    # The places in use, which are few unless the terms differ greatly in size.
    low: int
    high: int

    def __init__(self) -> None:
        self.places, self.low, self.high = allocate(150), 150, 0

    def add(self, units: int, exponent: int) -> None:
        """Adds `units * 2**exponent`."""
        # The lowest place stands for 2**-2280.
        position = wrapping_add(exponent, 76 * _BITS)
        index, shift = position // _BITS, position % _BITS
        places, rest = self.places + index, shift_right(units, _BITS - shift)
        places[0] += shift_left(units, shift) & _MASK
        places[1] += rest & _MASK
        places[2] += shift_right(rest, _BITS)
        self.low, self.high = min(self.low, index), max(self.high, wrapping_add(index, 3))

    def add_product(self, a: int, b: int, exponent: int) -> None:
        """Adds `a * b * 2**exponent`, by pieces of 21 bits."""
        a0, a1, a2 = a & 0x1FFFFF, a >> 21 & 0x1FFFFF, a >> 42
        b0, b1, b2 = b & 0x1FFFFF, b >> 21 & 0x1FFFFF, b >> 42
        self.add(a0 * b0, exponent)
        self.add(a0 * b1 + a1 * b0, exponent + 21)
        self.add(a0 * b2 + a1 * b1 + a2 * b0, exponent + 42)
        self.add(a1 * b2 + a2 * b1, exponent + 63)
        self.add(a2 * b2, exponent + 84)

    def is_negative(self) -> bool:
        carry = 0
        for index in range(self.low, self.high):
            carry = carry + self.places[index] >> _BITS
        return carry < 0

    def size(self) -> Ratio:
        sign = -1 if self.is_negative() else 1
        top = Natural([sign * self.places[index] for index in range(self.low, self.high)])
        return Ratio(top, Natural([1]), _BITS * (self.low - 76))
