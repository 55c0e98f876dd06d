"""`sys`."""

from __future__ import annotations

from typing import NamedTuple, Never

import _system
from _standard_streams import stderr as stderr
from _standard_streams import stdin as stdin
from _standard_streams import stdout as stdout


class _version_info(NamedTuple):
    major: int
    minor: int
    micro: int
    releaselevel: str
    serial: int

    def __repr__(self) -> str:
        return "sys.version_info(major=3, minor=13, micro=0, releaselevel='final', serial=0)"


class _float_info(NamedTuple):
    max: float
    max_exp: int
    max_10_exp: int
    min: float
    min_exp: int
    min_10_exp: int
    dig: int
    mant_dig: int
    epsilon: float
    radix: int
    rounds: int

    def __repr__(self) -> str:
        names = "max max_exp max_10_exp min min_exp min_10_exp dig mant_dig epsilon radix rounds".split()
        facts = [f"{name}={value}" for name, value in zip(names, self, strict=True)]
        return f"sys.float_info({', '.join(facts)})"


def _arguments() -> list[str]:
    return [_system.arg(index) for index in range(max(_system.arg_count(), 1))]


argv: list[str] = _arguments()
byteorder = "little"
float_info: _float_info = _float_info(
    1.7976931348623157e308,
    1024,
    308,
    2.2250738585072014e-308,
    -1021,
    -307,
    15,
    53,
    2.220446049250313e-16,
    2,
    1,
)
maxsize = 0x7FFFFFFFFFFFFFFF
maxunicode = 0x10FFFF
platform = "linux"
version_info: _version_info = _version_info(3, 13, 0, "final", 0)

_recursion_limit: int


def exit[T](status: T = None, /) -> Never:
    if status is None:
        raise SystemExit
    raise SystemExit(status)


def getrecursionlimit() -> int:
    return _recursion_limit or 1000


def setrecursionlimit(limit: int, /) -> None:
    """Only the size of the stack limits recursion, so the number is just kept."""
    global _recursion_limit
    if not -(2**31) <= limit < 2**31:
        raise OverflowError("Python int too large to convert to C int")
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    _recursion_limit = limit


def intern(string: str, /) -> str:
    """`is` cannot compare strings, so any one serves as the only copy."""
    return string


def getdefaultencoding() -> str:
    return "utf-8"


def getfilesystemencoding() -> str:
    return "utf-8"
