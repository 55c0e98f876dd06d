"""The runtime's functions. None of them throws, so their callers check first."""

from _compiler import extern
from _machine import Byte, Ptr


@extern("terrace_str_equal", pure=True)
def str_equal(left: str, right: str) -> int: ...


@extern("terrace_str_compare", pure=True)
def str_compare(left: str, right: str) -> int: ...


@extern("terrace_str_char_at", pure=True)
def str_char_at(text: str, index: int) -> int: ...


@extern("terrace_str_from_char")
def str_from_char(code: int) -> str: ...


@extern("terrace_str_slice")
def str_slice(text: str, start: int, stop: int) -> str: ...


@extern("terrace_str_stride")
def str_stride(text: str, start: int, stop: int, step: int) -> str: ...


@extern("terrace_str_repeat")
def str_repeat(text: str, count: int) -> str: ...


@extern("terrace_str_join")
def str_join(separator: str, parts: Ptr[str], count: int) -> str: ...


@extern("terrace_str_expand_tabs")
def str_expand_tabs(text: str, size: int) -> str: ...


@extern("terrace_str_find", pure=True)
def str_find(text: str, needle: str, start: int, stop: int) -> int: ...


@extern("terrace_str_rfind", pure=True)
def str_rfind(text: str, needle: str, start: int, stop: int) -> int: ...


@extern("terrace_str_count", pure=True)
def str_count(text: str, needle: str, start: int, stop: int) -> int: ...


@extern("terrace_str_starts_with", pure=True)
def str_starts_with(text: str, prefix: str, start: int, stop: int) -> int: ...


@extern("terrace_str_ends_with", pure=True)
def str_ends_with(text: str, suffix: str, start: int, stop: int) -> int: ...


@extern("terrace_str_replace")
def str_replace(text: str, old: str, new: str, count: int) -> str: ...


@extern("terrace_str_strip")
def str_strip(text: str, characters: str, left: int, right: int) -> str: ...


@extern("terrace_str_strip_spaces")
def str_strip_spaces(text: str, left: int, right: int) -> str: ...


@extern("terrace_str_skip", pure=True)
def str_skip(text: str, start: int, spaces: int) -> int: ...


@extern("terrace_str_skip_back", pure=True)
def str_skip_back(text: str, stop: int, spaces: int) -> int: ...


@extern("terrace_str_line_end", pure=True)
def str_line_end(text: str, start: int) -> int: ...


@extern("terrace_str_isalnum", pure=True)
def str_isalnum(text: str) -> int: ...


@extern("terrace_str_isalpha", pure=True)
def str_isalpha(text: str) -> int: ...


@extern("terrace_str_isascii", pure=True)
def str_isascii(text: str) -> int: ...


@extern("terrace_str_isdecimal", pure=True)
def str_isdecimal(text: str) -> int: ...


@extern("terrace_str_isdigit", pure=True)
def str_isdigit(text: str) -> int: ...


@extern("terrace_str_isidentifier", pure=True)
def str_isidentifier(text: str) -> int: ...


@extern("terrace_str_islower", pure=True)
def str_islower(text: str) -> int: ...


@extern("terrace_str_isnumeric", pure=True)
def str_isnumeric(text: str) -> int: ...


@extern("terrace_str_isprintable", pure=True)
def str_isprintable(text: str) -> int: ...


@extern("terrace_str_isspace", pure=True)
def str_isspace(text: str) -> int: ...


@extern("terrace_str_istitle", pure=True)
def str_istitle(text: str) -> int: ...


@extern("terrace_str_isupper", pure=True)
def str_isupper(text: str) -> int: ...


@extern("terrace_str_repr")
def str_repr(text: str) -> str: ...


@extern("terrace_str_escape_non_ascii")
def ascii_of(text: str) -> str: ...


@extern("terrace_str_from_i64")
def str_from_i64(value: int) -> str: ...


@extern("terrace_str_from_f64")
def str_from_f64(value: float) -> str: ...


@extern("terrace_str_parse_i64")
def str_parse_i64(text: str, base: int, value: Ptr[int]) -> int: ...


@extern("terrace_str_parse_f64")
def str_parse_f64(text: str, value: Ptr[float]) -> int: ...


@extern("terrace_format_error")
def format_error(spec: str, type_name: str) -> str: ...


@extern("terrace_format_str")
def format_str(value: str, spec: str) -> str: ...


@extern("terrace_format_i64")
def format_i64(value: int, spec: str) -> str: ...


@extern("terrace_format_u64")
def format_u64(bits: int, spec: str) -> str: ...


@extern("terrace_format_f64")
def format_f64(value: float, spec: str) -> str: ...


@extern("terrace_f64_floordiv", pure=True)
def f64_floordiv(left: float, right: float) -> float: ...


@extern("terrace_f64_mod", pure=True)
def f64_mod(left: float, right: float) -> float: ...


@extern("terrace_f64_pow", pure=True)
def f64_pow(base: float, exponent: float) -> float: ...


@extern("terrace_f64_round", pure=True)
def f64_round(value: float, decimals: int) -> float: ...


@extern("terrace_i64_power_modulo", pure=True)
def i64_power_modulo(base: int, exponent: int, modulus: int) -> int: ...


@extern("terrace_i64_truediv", pure=True)
def i64_truediv(left: int, right: int) -> float: ...


@extern("terrace_print_str")
def print_str(text: str) -> None: ...


@extern("terrace_print_i64")
def print_i64(value: int) -> None: ...


@extern("terrace_print_f64")
def print_f64(value: float) -> None: ...


@extern("terrace_eprint_str")
def eprint_str(text: str) -> None: ...


@extern("terrace_bytes_find")
def bytes_find(items: Ptr[Byte], count: int, wanted: int) -> int: ...


@extern("terrace_utf8_valid_length")
def utf8_valid_length(items: Ptr[Byte], count: int) -> int: ...


@extern("terrace_utf8_decode")
def utf8_decode(items: Ptr[Byte], count: int) -> str: ...


@extern("terrace_utf8_size", pure=True)
def utf8_size(text: str) -> int: ...


@extern("terrace_utf8_encode")
def utf8_encode(text: str, items: Ptr[Byte]) -> None: ...


@extern("terrace_print_bytes")
def print_bytes(stream: int, items: Ptr[Byte], count: int) -> None: ...


@extern("terrace_flush")
def flush() -> None: ...
