"""`math`."""

from __future__ import annotations

from typing import overload

import _reals
import _runtime
from _compiler import Inferred, has_method
from _iterators import _step
from _machine import divide, to_float, truncate, unsigned_divide, wrapping_multiply, wrapping_subtract
from _protocols import _Iterable

pi = 3.141592653589793
e = 2.718281828459045
tau = 6.283185307179586
inf = 1e999
nan: float = abs(1e999 - 1e999)


def _outside_domain() -> ValueError:
    return ValueError("math domain error")


def _outside_range() -> OverflowError:
    return OverflowError("math range error")


def _defined(result: float, x: float) -> float:
    """The result for `x` of a function that never overflows, so that an infinity is a pole."""
    if not isfinite(result) and (isfinite(x) or result != result and x == x):
        raise _outside_domain()
    return result


def _in_range(result: float, x: float) -> float:
    """The result for `x` of a function that has no poles."""
    if isinf(result) and isfinite(x):
        raise _outside_range()
    return result


# Classes of floats, signs and rounding


def isfinite(x: float, /) -> bool:
    return abs(x) < inf


def isinf(x: float, /) -> bool:
    return abs(x) == inf


def isnan(x: float, /) -> bool:
    return x != x


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    if rel_tol < 0.0 or abs_tol < 0.0:
        raise ValueError("tolerances must be non-negative")
    if a == b or isinf(a) or isinf(b):
        return a == b
    gap = abs(a - b)
    return gap <= abs_tol or gap <= abs(rel_tol * a) or gap <= abs(rel_tol * b)


def fabs(x: float, /) -> float:
    return abs(x)


def copysign(x: float, y: float, /) -> float:
    return _reals.copysign(x, y)


def floor[T](x: T, /) -> Inferred:
    if isinstance(x, float):
        return int(_reals.floor(x))
    if has_method(x, "__floor__"):
        return x.__floor__()
    if has_method(x, "__index__"):
        return x.__index__()
    return int(_reals.floor(x.__float__()))


def ceil[T](x: T, /) -> Inferred:
    if isinstance(x, float):
        return int(_reals.ceil(x))
    if has_method(x, "__ceil__"):
        return x.__ceil__()
    if has_method(x, "__index__"):
        return x.__index__()
    return int(_reals.ceil(x.__float__()))


def trunc[T](x: T, /) -> Inferred:
    if isinstance(x, (int, float)):
        return int(x)
    return x.__trunc__()


def modf(x: float, /) -> tuple[float, float]:
    whole = _reals.trunc(x)
    return _reals.copysign(0.0 if isinf(x) else x - whole, x), whole


def frexp(x: float, /) -> tuple[float, int]:
    exponent = _reals.exponent(x)
    return _reals.ldexp(x, -exponent), exponent


def ldexp(x: float, i: int, /) -> float:
    return _in_range(_reals.ldexp(x, i), x)


def nextafter(x: float, y: float, /, *, steps: int | None = None) -> float:
    if steps is None:
        # Only here does a step to zero keep its sign, even if `y` is the other zero.
        return _reals.nextafter(x, y, 1) or copysign(0.0, x or y)
    if steps < 0:
        raise ValueError("steps must be a non-negative integer")
    return _reals.nextafter(x, y, steps)


def ulp(x: float, /) -> float:
    if not isfinite(x):
        return abs(x)
    return _reals.ldexp(1.0, max(_reals.exponent(x) - 53, -1074) if x else -1074)


def fmod(x: float, y: float, /) -> float:
    return _defined_for_both(_reals.fmod(x, y), x, y)


def remainder(x: float, y: float, /) -> float:
    return _defined_for_both(_reals.remainder(x, y), x, y)


def _defined_for_both(result: float, x: float, y: float) -> float:
    if result != result and x == x and y == y:
        raise _outside_domain()
    return result


def fma(x: float, y: float, z: float, /) -> float:
    result = _reals.fma(x, y, z)
    if result != result and x == x and y == y and z == z:
        raise ValueError("invalid operation in fma")
    if isinf(result) and isfinite(x) and isfinite(y) and isfinite(z):
        raise OverflowError("overflow in fma")
    return result


# Powers and logarithms


def sqrt(x: float, /) -> float:
    if x < 0.0:
        raise _outside_domain()
    return _reals.sqrt(x)


def cbrt(x: float, /) -> float:
    return _reals.cbrt(x)


def pow(x: float, y: float, /) -> float:
    result = _runtime.f64_pow(x, y)
    if isfinite(result) or not isfinite(x) or not isfinite(y):
        return result
    if x == 0.0 or result != result:
        raise _outside_domain()
    raise _outside_range()


def exp(x: float, /) -> float:
    return _in_range(_reals.exp(x), x)


def exp2(x: float, /) -> float:
    return _in_range(_reals.exp2(x), x)


def expm1(x: float, /) -> float:
    return _in_range(_reals.expm1(x), x)


@overload
def log(x: float, /) -> float:
    return _reals.log(_positive(x))


@overload
def log(x: float, base: float, /) -> float:
    return log(x) / log(base)


def log2(x: float, /) -> float:
    return _reals.log2(_positive(x))


def log10(x: float, /) -> float:
    return _reals.log10(_positive(x))


def log1p(x: float, /) -> float:
    return _defined(_reals.log1p(x), x)


def _positive(x: float) -> float:
    if x <= 0.0:
        raise _outside_domain()
    return x


# Angles, and the special functions


def degrees(x: float, /) -> float:
    return x * divide(180.0, pi)


def radians(x: float, /) -> float:
    return x * divide(pi, 180.0)


def sin(x: float, /) -> float:
    return _reals.sin(_angle(x))


def cos(x: float, /) -> float:
    return _reals.cos(_angle(x))


def tan(x: float, /) -> float:
    return _reals.tan(_angle(x))


def _angle(x: float) -> float:
    if isinf(x):
        raise _outside_domain()
    return x


def atan2(y: float, x: float, /) -> float:
    return _reals.atan2(y, x)


def asin(x: float, /) -> float:
    return _defined(_reals.asin(x), x)


def acos(x: float, /) -> float:
    return _defined(_reals.acos(x), x)


def atan(x: float, /) -> float:
    return _reals.atan(x)


def sinh(x: float, /) -> float:
    return _in_range(_reals.sinh(x), x)


def cosh(x: float, /) -> float:
    return _in_range(_reals.cosh(x), x)


def tanh(x: float, /) -> float:
    return _reals.tanh(x)


def asinh(x: float, /) -> float:
    return _reals.asinh(x)


def acosh(x: float, /) -> float:
    return _defined(_reals.acosh(x), x)


def atanh(x: float, /) -> float:
    return _defined(_reals.atanh(x), x)


def erf(x: float, /) -> float:
    return _reals.erf(x)


def erfc(x: float, /) -> float:
    return _reals.erfc(x)


def gamma(x: float, /) -> float:
    return _defined(_in_range(_reals.gamma(x), x), x)


def lgamma(x: float, /) -> float:
    return _defined(_in_range(_reals.lgamma(x), x), x)


# Integers


@overload
def gcd(a: int, b: int, /) -> int:
    return abs(_common_divisor(a, b))


@overload
def gcd(*integers: int) -> int:
    divisor = 0
    for integer in integers:
        divisor = _common_divisor(divisor, integer)
    return abs(divisor)


def _common_divisor(a: int, b: int) -> int:
    """The greatest. Its magnitude is worked on as unsigned, so 2**63 comes out negative."""
    a, b = wrapping_subtract(0, a) if a < 0 else a, wrapping_subtract(0, b) if b < 0 else b
    while b:
        a, b = b, wrapping_subtract(a, wrapping_multiply(unsigned_divide(a, b), b))
    return a


@overload
def lcm(a: int, b: int, /) -> int:
    return abs(a // gcd(a, b) * b) if a and b else 0


@overload
def lcm(*integers: int) -> int:
    if 0 in integers:
        return 0
    multiple = 1
    for integer in integers:
        multiple = lcm(multiple, integer)
    return multiple


def isqrt(n: int, /) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    # Rounding can take the root up to the next integer, but never below the right one.
    root = truncate(_reals.sqrt(to_float(n)))
    return root - 1 if root * root > n else root


def factorial(n: int, /) -> int:
    if n < 0:
        raise ValueError("factorial() not defined for negative values")
    return perm(n, n)


def perm(n: int, k: int | None = None, /) -> int:
    if k is None:
        return factorial(n)
    _check_counts(n, k)
    if k > n:
        return 0
    ways = 1
    for taken in range(k):
        ways *= n - taken
    return ways


def comb(n: int, k: int, /) -> int:
    _check_counts(n, k)
    if k > n:
        return 0
    ways = 1
    for taken in range(min(k, n - k)):
        # Dividing first keeps each step within the result.
        shared = gcd(ways, taken + 1)
        ways = ways // shared * ((n - taken) // ((taken + 1) // shared))
    return ways


def _check_counts(n: int, k: int) -> None:
    if n < 0 or k < 0:
        raise ValueError(f"{'n' if n < 0 else 'k'} must be a non-negative integer")


# Sums, products and distances


def _real[T](number: T) -> float:
    return number.__float__()


def prod[T, S](iterable: _Iterable[T], /, *, start: S = 1) -> Inferred:
    product = start
    for item in iterable:
        product = product * item
    return product


def fsum[T](seq: _Iterable[T], /) -> float:
    # Shewchuk's method: the exact sum is kept as floats whose bits do not overlap, the smallest first.
    parts: list[float] = []
    unbounded = infinite = 0.0
    for item in seq:
        number = _real(item)
        if isfinite(number):
            _add_exactly(parts, number)
        else:
            parts.clear()
            unbounded += number
            infinite += number if number == number else 0.0
    if infinite != infinite:
        raise ValueError("-inf + inf in fsum")
    return unbounded if unbounded else _rounded_sum(parts)


def _add_exactly(parts: list[float], number: float) -> None:
    kept = 0
    for part in parts:
        large, small = (part, number) if abs(number) < abs(part) else (number, part)
        number = large + small
        if lost := small - (number - large):
            parts[kept] = lost
            kept += 1
    if not isfinite(number):
        raise OverflowError("intermediate overflow in fsum")
    parts._truncate(kept)
    if number:
        parts.append(number)


def _rounded_sum(parts: list[float]) -> float:
    total = lost = 0.0
    while parts and not lost:
        before, part = total, parts.pop()
        total += part
        lost = part - (total - before)
    # A tie was rounded to even, but the parts that are left break it.
    if parts and (lost < 0.0) == (parts[-1] < 0.0) and (total + 2.0 * lost) - total == 2.0 * lost:
        return total + 2.0 * lost
    return total


def _sum_and_loss(a: float, b: float) -> tuple[float, float]:
    total = a + b
    share = total - a
    return total, (a - (total - share)) + (b - share)


def sumprod[P, Q](p: _Iterable[P], q: _Iterable[Q], /) -> Inferred:
    # As in CPython, the first run of products with a float in them is summed with three times the precision.
    total, integers, others = 0, 0, iter(q)
    high = low = tiny = 0.0
    is_in_run = is_past_run = False
    for a in p:
        other = _step(others)
        if other is None:
            raise ValueError("Inputs are not the same length")
        b = other[0]
        product = a * b
        if isinstance(product, int) and not is_in_run and not is_past_run:
            total = integers = integers + product
            continue
        if isinstance(product, float) and isinstance(a, (int, float)) and isinstance(b, (int, float)):
            high, carry = _sum_and_loss(high, product)
            low, first = _sum_and_loss(low, _reals.fma(a, b, -product))
            low, second = _sum_and_loss(low, carry)
            tiny = tiny + first + second
            if isfinite(high) and not is_past_run:
                rounded, lost = _sum_and_loss(low, high)
                total, is_in_run = integers + (tiny + lost + rounded), True
                continue
        total, is_past_run = total + product, True
    if _step(others) is not None:
        raise ValueError("Inputs are not the same length")
    return total


@overload
def hypot(x: float, y: float, /) -> float:
    return _reals.hypot(x, y)


@overload
def hypot(*coordinates: float) -> float:
    return _length([x for x in coordinates])


def dist[P, Q](p: _Iterable[P], q: _Iterable[Q], /) -> float:
    gaps, others = [_real(x) for x in p], [_real(x) for x in q]
    if len(gaps) != len(others):
        raise ValueError("both points must have the same number of dimensions")
    for index in range(len(gaps)):
        gaps[index] -= others[index]
    return _length(gaps)


def _length(coordinates: list[float]) -> float:
    return _reals.norm(coordinates._items, len(coordinates))
