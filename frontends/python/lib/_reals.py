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


@extern("terrace_f64_acos", pure=True)
def acos(x: float) -> float: ...


@extern("terrace_f64_acosh", pure=True)
def acosh(x: float) -> float: ...


@extern("terrace_f64_asin", pure=True)
def asin(x: float) -> float: ...


@extern("terrace_f64_asinh", pure=True)
def asinh(x: float) -> float: ...


@extern("terrace_f64_atan", pure=True)
def atan(x: float) -> float: ...


@extern("terrace_f64_atanh", pure=True)
def atanh(x: float) -> float: ...


@extern("terrace_f64_cbrt", pure=True)
def cbrt(x: float) -> float: ...


@extern("terrace_f64_cosh", pure=True)
def cosh(x: float) -> float: ...


@extern("terrace_f64_erf", pure=True)
def erf(x: float) -> float: ...


@extern("terrace_f64_erfc", pure=True)
def erfc(x: float) -> float: ...


@extern("terrace_f64_exp2", pure=True)
def exp2(x: float) -> float: ...


@extern("terrace_f64_expm1", pure=True)
def expm1(x: float) -> float: ...


@extern("terrace_f64_gamma", pure=True)
def gamma(x: float) -> float: ...


@extern("terrace_f64_lgamma", pure=True)
def lgamma(x: float) -> float: ...


@extern("terrace_f64_log10", pure=True)
def log10(x: float) -> float: ...


@extern("terrace_f64_log1p", pure=True)
def log1p(x: float) -> float: ...


@extern("terrace_f64_log2", pure=True)
def log2(x: float) -> float: ...


@extern("terrace_f64_sinh", pure=True)
def sinh(x: float) -> float: ...


@extern("terrace_f64_tan", pure=True)
def tan(x: float) -> float: ...


@extern("terrace_f64_tanh", pure=True)
def tanh(x: float) -> float: ...


@extern("terrace_f64_atan2", pure=True)
def atan2(y: float, x: float) -> float: ...


@extern("terrace_f64_fma", pure=True)
def fma(x: float, y: float, z: float) -> float: ...


@extern("terrace_f64_ldexp", pure=True)
def ldexp(x: float, exponent: int) -> float: ...


@extern("terrace_f64_exponent", pure=True)
def exponent(x: float) -> int: ...


@extern("terrace_f64_nextafter", pure=True)
def nextafter(x: float, y: float, steps: int) -> float: ...


@extern("terrace_f64_norm")
def norm(coordinates: Ptr[float], count: int) -> float: ...


@extern("terrace_f64_fmod", pure=True)
def fmod(x: float, y: float) -> float: ...


@extern("terrace_f64_remainder", pure=True)
def remainder(x: float, y: float) -> float: ...


@extern("terrace_f64_hypot", pure=True)
def hypot(x: float, y: float) -> float: ...
