"""What `math` is built on: ops of the IR and functions of the runtime, which raise nothing."""

from _compiler import extern, intrinsic
from _machine import Ptr


@intrinsic("math.sqrt")
def sqrt(x: float) -> float: ...


@intrinsic("math.floor")
def floor(x: float) -> float: ...


@intrinsic("math.ceil")
def ceil(x: float) -> float: ...


@intrinsic("math.trunc")
def trunc(x: float) -> float: ...


@intrinsic("math.exp")
def exp(x: float) -> float: ...


@intrinsic("math.log")
def log(x: float) -> float: ...


@intrinsic("math.sin")
def sin(x: float) -> float: ...


@intrinsic("math.cos")
def cos(x: float) -> float: ...


@intrinsic("math.copysign")
def copysign(x: float, y: float) -> float: ...


@extern("terrace_f64_acos")
def acos(x: float) -> float: ...


@extern("terrace_f64_acosh")
def acosh(x: float) -> float: ...


@extern("terrace_f64_asin")
def asin(x: float) -> float: ...


@extern("terrace_f64_asinh")
def asinh(x: float) -> float: ...


@extern("terrace_f64_atan")
def atan(x: float) -> float: ...


@extern("terrace_f64_atanh")
def atanh(x: float) -> float: ...


@extern("terrace_f64_cbrt")
def cbrt(x: float) -> float: ...


@extern("terrace_f64_cosh")
def cosh(x: float) -> float: ...


@extern("terrace_f64_erf")
def erf(x: float) -> float: ...


@extern("terrace_f64_erfc")
def erfc(x: float) -> float: ...


@extern("terrace_f64_exp2")
def exp2(x: float) -> float: ...


@extern("terrace_f64_expm1")
def expm1(x: float) -> float: ...


@extern("terrace_f64_gamma")
def gamma(x: float) -> float: ...


@extern("terrace_f64_lgamma")
def lgamma(x: float) -> float: ...


@extern("terrace_f64_log10")
def log10(x: float) -> float: ...


@extern("terrace_f64_log1p")
def log1p(x: float) -> float: ...


@extern("terrace_f64_log2")
def log2(x: float) -> float: ...


@extern("terrace_f64_sinh")
def sinh(x: float) -> float: ...


@extern("terrace_f64_tan")
def tan(x: float) -> float: ...


@extern("terrace_f64_tanh")
def tanh(x: float) -> float: ...


@extern("terrace_f64_atan2")
def atan2(y: float, x: float) -> float: ...


@extern("terrace_f64_fma")
def fma(x: float, y: float, z: float) -> float: ...


@extern("terrace_f64_ldexp")
def ldexp(x: float, exponent: int) -> float: ...


@extern("terrace_f64_exponent")
def exponent(x: float) -> int: ...


@extern("terrace_f64_nextafter")
def nextafter(x: float, y: float, steps: int) -> float: ...


@extern("terrace_f64_norm")
def norm(coordinates: Ptr[float], count: int) -> float: ...


@extern("terrace_f64_fmod")
def fmod(x: float, y: float) -> float: ...


@extern("terrace_f64_remainder")
def remainder(x: float, y: float) -> float: ...


@extern("terrace_f64_hypot")
def hypot(x: float, y: float) -> float: ...
