# RUN: run-both %s | FileCheck %s --match-full-lines
import math
from collections.abc import Callable
from math import inf, nan, pi


class Half:
    def __floor__(self) -> str:
        return "floor"

    def __float__(self) -> float:
        return 0.5


def attempt(compute: Callable[[], float]) -> None:
    try:
        print(compute())
    except (ValueError, OverflowError, ZeroDivisionError) as error:
        print(repr(error))


print(pi, math.e, math.tau, -inf, nan, math.copysign(1, nan), math.sqrt(2), math.degrees(1))
print(math.floor(-2.5), math.ceil(2**62 + 1), math.trunc(-2.5), math.floor(Half()), math.ceil(Half()))
print(math.frexp(5e-324), math.modf(-3.0), math.ldexp(3, -1075), math.ulp(1e16), math.remainder(5, 2))
print(math.nextafter(0.0, -1), math.nextafter(1, 2, steps=3), math.fma(0.1, 10, -1), math.fmod(-7, 3))
print(math.gcd(), math.gcd(-12, 18, 27), math.lcm(4, 6, 10), math.isqrt(3037000499**2 - 1))
print(math.factorial(20), math.comb(66, 33), math.perm(9, 3), math.prod([2, 3], start=0.5))
print(math.fsum([1e16, 1.0, 1e-16]), math.sumprod([0.1, 1e17, -1e17], [3, 1, 1]), math.sumprod([2], [3]))
print(math.hypot(1e-320, 3e-320), math.hypot(1, 2, 3), math.hypot(nan, inf), math.dist((1, 2), (4.0, 6.0)))
print(math.isclose(1, 1.0000000001), math.isclose(inf, 1e308), math.log(81, 3), math.cbrt(27))
print(math.gamma(23), math.gamma(0.5), math.gamma(-150.5), math.lgamma(10), math.lgamma(-2.5))
for function in [math.sqrt, math.log2, math.acos, math.atanh, math.gamma, math.sinh, math.cos]:
    attempt(lambda: function(-inf))
    attempt(lambda: round(function(1000.0), 6))
attempt(lambda: math.pow(0, -1))
attempt(lambda: math.log(2, 1))
attempt(lambda: math.fsum([inf, -inf]))
attempt(lambda: math.fsum([1e308, 1e308]))
attempt(lambda: math.fma(inf, 0, 1))
attempt(lambda: math.dist([1], [1, 2]))

# CHECK: 3.141592653589793 2.718281828459045 6.283185307179586 -inf nan 1.0 1.4142135623730951 57.29577951308232
# CHECK-NEXT: -3 4611686018427387905 -2 floor 1
# CHECK-NEXT: (0.5, -1073) (-0.0, -3.0) 1e-323 2.0 1.0
# CHECK-NEXT: -5e-324 1.0000000000000007 5.551115123125783e-17 -1.0
# CHECK-NEXT: 0 3 60 3037000498
# CHECK-NEXT: 2432902008176640000 7219428434016265740 504 3.0
# CHECK-NEXT: 1.0000000000000002e+16 0.30000000000000004 6
# CHECK-NEXT: 3.162e-320 3.7416573867739413 inf 5.0
# CHECK-NEXT: True False 4.0 3.0000000000000004
# CHECK-NEXT: 1.1240007277776077e+21 1.7724538509055159 -4.478447658150641e-264 12.801827480081467 -0.05624371649767457
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: 31.622777
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: 9.965784
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: OverflowError('math range error')
# CHECK-NEXT: -inf
# CHECK-NEXT: OverflowError('math range error')
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: 0.562379
# CHECK-NEXT: ValueError('math domain error')
# CHECK-NEXT: ZeroDivisionError('float division by zero')
# CHECK-NEXT: ValueError('-inf + inf in fsum')
# CHECK-NEXT: OverflowError('intermediate overflow in fsum')
# CHECK-NEXT: ValueError('invalid operation in fma')
# CHECK-NEXT: ValueError('both points must have the same number of dimensions')
