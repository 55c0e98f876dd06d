"""The runtime's functions. None of them throws, so their callers check first."""

from _compiler import extern
from _machine import Ptr


@extern("terrace_str_equal")
def str_equal(left: str, right: str) -> int: ...


@extern("terrace_str_compare")
def str_compare(left: str, right: str) -> int: ...


@extern("terrace_str_char_at")
def str_char_at(text: str, index: int) -> int: ...


@extern("terrace_str_from_char")
def str_from_char(code: int) -> str: ...


@extern("terrace_str_slice")
def str_slice(text: str, start: int, stop: int) -> str: ...


@extern("terrace_str_repeat")
def str_repeat(text: str, count: int) -> str: ...


@extern("terrace_str_find")
def str_find(text: str, needle: str, start: int) -> int: ...


@extern("terrace_str_join")
def str_join(separator: str, parts: Ptr[str], count: int) -> str: ...


@extern("terrace_str_repr")
def str_repr(text: str) -> str: ...


@extern("terrace_str_from_i64")
def str_from_i64(value: int) -> str: ...


@extern("terrace_str_from_f64")
def str_from_f64(value: float) -> str: ...


@extern("terrace_str_parse_i64")
def str_parse_i64(text: str, value: Ptr[int]) -> int: ...


@extern("terrace_str_parse_f64")
def str_parse_f64(text: str, value: Ptr[float]) -> int: ...


@extern("terrace_f64_floordiv")
def f64_floordiv(left: float, right: float) -> float: ...


@extern("terrace_f64_mod")
def f64_mod(left: float, right: float) -> float: ...


@extern("terrace_f64_pow")
def f64_pow(base: float, exponent: float) -> float: ...


@extern("terrace_i64_truediv")
def i64_truediv(left: int, right: int) -> float: ...


@extern("terrace_print_str")
def print_str(text: str) -> None: ...


@extern("terrace_print_i64")
def print_i64(value: int) -> None: ...


@extern("terrace_print_f64")
def print_f64(value: float) -> None: ...


@extern("terrace_eprint_str")
def eprint_str(text: str) -> None: ...
