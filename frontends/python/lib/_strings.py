"""`str`."""

from __future__ import annotations

from typing import final, overload

import _runtime
from _compiler import extern, has_method
from _machine import Ptr, cast, unsigned_less


@final
class str:
    def __len__(self) -> int:
        # A string starts with its length.
        header: Ptr[int] = cast(self)
        return header[0]

    def __bool__(self) -> bool:
        return self.__len__() != 0

    def __str__(self) -> str:
        return self

    def __repr__(self) -> str:
        return _runtime.str_repr(self)

    @extern("terrace_str_concat")
    def __add__(self, other: str, /) -> str: ...

    def __mul__(self, count: int, /) -> str:
        return _runtime.str_repeat(self, count)

    def __rmul__(self, count: int, /) -> str:
        return _runtime.str_repeat(self, count)

    def __eq__(self, other: str, /) -> bool:
        return _runtime.str_equal(self, other) != 0

    def __lt__(self, other: str, /) -> bool:
        return _runtime.str_compare(self, other) < 0

    def __le__(self, other: str, /) -> bool:
        return _runtime.str_compare(self, other) <= 0

    def __gt__(self, other: str, /) -> bool:
        return _runtime.str_compare(self, other) > 0

    def __ge__(self, other: str, /) -> bool:
        return _runtime.str_compare(self, other) >= 0

    def __contains__(self, part: str, /) -> bool:
        return self.find(part) >= 0

    def __getitem__(self, index: int, /) -> str:
        if index < 0:
            index += self.__len__()
        if not unsigned_less(index, self.__len__()):
            raise IndexError("string index out of range")
        return self._item(index)

    def _has_item(self, index: int) -> bool:
        return index < self.__len__()

    def _item(self, index: int) -> str:
        return _runtime.str_from_char(_runtime.str_char_at(self, index))

    def find(self, part: str, start: int = 0, /) -> int:
        return _runtime.str_find(self, part, start)

    @overload
    def startswith(self, prefix: str, /) -> bool:
        return _runtime.str_slice(self, 0, len(prefix)) == prefix

    @overload
    def startswith[T](self, prefixes: T, /) -> bool:
        prefix: str
        for prefix in prefixes if isinstance(prefixes, tuple) else (prefixes,):
            if self.startswith(prefix):
                return True
        return False

    @overload
    def endswith(self, suffix: str, /) -> bool:
        return not suffix or _runtime.str_slice(self, -len(suffix), len(self)) == suffix

    @overload
    def endswith[T](self, suffixes: T, /) -> bool:
        suffix: str
        for suffix in suffixes if isinstance(suffixes, tuple) else (suffixes,):
            if self.endswith(suffix):
                return True
        return False

    def join(self, iterable: list[str] | str, /) -> str:
        parts = list(iterable) if isinstance(iterable, str) else iterable
        return _runtime.str_join(self, parts._items, len(parts))

    def ljust(self, width: int, fill: str = " ", /) -> str:
        return self + self._padding(width, fill)

    def rjust(self, width: int, fill: str = " ", /) -> str:
        return self._padding(width, fill) + self

    def _padding(self, width: int, fill: str) -> str:
        if len(fill) != 1:
            raise TypeError("The fill character must be exactly one character long")
        return fill * (width - len(self)) if width > len(self) else ""


@overload
def _new_str() -> str:
    return ""


@overload
def _new_str[T: object](value: T, /) -> str:
    if has_method(value, "__str__"):
        return value.__str__()
    return repr(value)


def ord(character: str, /) -> int:
    if len(character) != 1:
        raise TypeError(f"ord() expected a character, but string of length {len(character)} found")
    return _runtime.str_char_at(character, 0)


def chr(code: int, /) -> str:
    if not 0 <= code <= 0x10FFFF:
        raise ValueError("chr() arg not in range(0x110000)")
    return _runtime.str_from_char(code)
