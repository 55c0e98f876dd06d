"""`print`, and where it writes."""

from __future__ import annotations

from typing import Callable, overload

import _runtime
from _compiler import CAN_REDIRECT

# Where `print` writes, if not to standard output.
_sink: Callable[[str], object] | None


def _redirect(sink: Callable[[str], object] | None) -> Callable[[str], object] | None:
    """Returns the earlier one."""
    global _sink
    earlier, _sink = _sink, sink
    return earlier


@overload
def _write(text: str) -> None:
    if CAN_REDIRECT and (sink := _redirect(None)) is not None:
        # It may itself write to standard output.
        try:
            sink(text)
        finally:
            _redirect(sink)
    else:
        _runtime.print_str(text)


@overload
def _write(number: int) -> None:
    _write(str(number)) if CAN_REDIRECT else _runtime.print_i64(number)


@overload
def _write(number: float) -> None:
    _write(str(number)) if CAN_REDIRECT else _runtime.print_f64(number)


@overload
def _write[T](value: T) -> None:
    _write(str(value))


def _print(
    *values: object, sep: str | None = None, end: str | None = None, file: object = None, flush: object = None
) -> None:
    if file is not None:
        return _print_to(file, values, " " if sep is None else sep, "\n" if end is None else end, flush)
    separator = ""
    for value in values:
        _write(separator)
        _write(value)
        separator = " " if sep is None else sep
    _write("\n" if end is None else end)
    if flush is not None and flush:
        _runtime.flush()


def _print_to[File, Values](file: File, values: Values, sep: str, end: str, flush: object) -> None:
    is_first = True
    for value in values:
        if not is_first:
            file.write(sep)
        file.write(str(value))
        is_first = False
    file.write(end)
    if flush is not None and flush:
        file.flush()
