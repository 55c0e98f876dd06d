"""`str`."""

from __future__ import annotations

from typing import final, overload

import _runtime
from _brace_templates import _Braces, _supply_argument, _supply_item
from _code_points import _code_at, _CodePoints
from _compiler import extern, has_method
from _encodings import _decode, _encode, _encode_utf8
from _iterators import _counted, _counted_down
from _machine import Ptr, cast, unsigned_less
from _percent_templates import _percent
from _protocols import _Iterable, _Iterator
from _templates import _Keyed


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

    def __format__(self, spec: str, /) -> str:
        _check_format(spec, "str")
        return _runtime.format_str(self, spec)

    @extern("terrace_str_hash", pure=True)
    def __hash__(self) -> int: ...

    @extern("terrace_str_concat")
    def __add__(self, other: str, /) -> str: ...

    def __mul__(self, count: int, /) -> str:
        return _runtime.str_repeat(self, count)

    def __rmul__(self, count: int, /) -> str:
        return _runtime.str_repeat(self, count)

    def __mod__[T: object](self, values: T, /) -> str:
        return _percent(self, values)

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

    def _slice(self, start: int | None, stop: int | None, step: int | None) -> str:
        if step is None or step == 1:
            return _runtime.str_slice(self, start or 0, _stop(stop))
        if step == 0:
            raise ValueError("slice step cannot be zero")
        if step > 0:
            return _runtime.str_stride(self, start or 0, _stop(stop), step)
        return _runtime.str_stride(self, _stop(start), -1 - len(self) if stop is None else stop, step)

    def find(self, part: str, start: int | None = None, end: int | None = None, /) -> int:
        return _runtime.str_find(self, part, start or 0, _stop(end))

    def rfind(self, part: str, start: int | None = None, end: int | None = None, /) -> int:
        return _runtime.str_rfind(self, part, start or 0, _stop(end))

    def count(self, part: str, start: int | None = None, end: int | None = None, /) -> int:
        return _runtime.str_count(self, part, start or 0, _stop(end))

    def index(self, part: str, start: int | None = None, end: int | None = None, /) -> int:
        return _found(self.find(part, start, end))

    def rindex(self, part: str, start: int | None = None, end: int | None = None, /) -> int:
        return _found(self.rfind(part, start, end))

    @overload
    def startswith(self, prefix: str, start: int | None = None, end: int | None = None, /) -> bool:
        return _runtime.str_starts_with(self, prefix, start or 0, _stop(end)) != 0

    @overload
    def startswith[T](self, prefixes: T, start: int | None = None, end: int | None = None, /) -> bool:
        prefix: str
        for prefix in prefixes if isinstance(prefixes, tuple) else (prefixes,):
            if self.startswith(prefix, start, end):
                return True
        return False

    @overload
    def endswith(self, suffix: str, start: int | None = None, end: int | None = None, /) -> bool:
        return _runtime.str_ends_with(self, suffix, start or 0, _stop(end)) != 0

    @overload
    def endswith[T](self, suffixes: T, start: int | None = None, end: int | None = None, /) -> bool:
        suffix: str
        for suffix in suffixes if isinstance(suffixes, tuple) else (suffixes,):
            if self.endswith(suffix, start, end):
                return True
        return False

    def removeprefix(self, prefix: str, /) -> str:
        return self._slice(len(prefix), None, None) if self.startswith(prefix) else self

    def removesuffix(self, suffix: str, /) -> str:
        return self._slice(0, len(self) - len(suffix), None) if self.endswith(suffix) else self

    def replace(self, old: str, new: str, /, count: int = -1) -> str:
        return _runtime.str_replace(self, old, new, count)

    def strip(self, characters: str | None = None, /) -> str:
        return self._strip(characters, left=True, right=True)

    def lstrip(self, characters: str | None = None, /) -> str:
        return self._strip(characters, left=True, right=False)

    def rstrip(self, characters: str | None = None, /) -> str:
        return self._strip(characters, left=False, right=True)

    def _strip(self, characters: str | None, left: bool, right: bool) -> str:
        if characters is None:
            return _runtime.str_strip_spaces(self, left, right)
        return _runtime.str_strip(self, characters, left, right)

    def partition(self, separator: str, /) -> tuple[str, str, str]:
        _check_separator(separator)
        index = self.find(separator)
        return (self, "", "") if index < 0 else self._around(index, separator)

    def rpartition(self, separator: str, /) -> tuple[str, str, str]:
        _check_separator(separator)
        index = self.rfind(separator)
        return ("", "", self) if index < 0 else self._around(index, separator)

    def _around(self, index: int, separator: str) -> tuple[str, str, str]:
        after = _runtime.str_slice(self, index + len(separator), len(self))
        return _runtime.str_slice(self, 0, index), separator, after

    def split(self, sep: str | None = None, maxsplit: int = -1) -> list[str]:
        if sep is None:
            return self._words(maxsplit)
        _check_separator(sep)
        parts: list[str] = []
        start, length = 0, len(self)
        while len(parts) != maxsplit:
            stop = _runtime.str_find(self, sep, start, length)
            if stop < 0:
                break
            parts.append(_runtime.str_slice(self, start, stop))
            start = stop + len(sep)
        parts.append(_runtime.str_slice(self, start, length))
        return parts

    def rsplit(self, sep: str | None = None, maxsplit: int = -1) -> list[str]:
        parts = self._words_from_end(maxsplit) if sep is None else self._parts_from_end(sep, maxsplit)
        parts.reverse()
        return parts

    def _parts_from_end(self, separator: str, most_splits: int) -> list[str]:
        _check_separator(separator)
        parts: list[str] = []
        stop = len(self)
        while len(parts) != most_splits:
            index = _runtime.str_rfind(self, separator, 0, stop)
            if index < 0:
                break
            parts.append(_runtime.str_slice(self, index + len(separator), stop))
            stop = index
        parts.append(_runtime.str_slice(self, 0, stop))
        return parts

    def _words(self, most_splits: int) -> list[str]:
        words: list[str] = []
        start, length = _runtime.str_skip(self, 0, spaces=True), len(self)
        while start < length:
            stop = length if len(words) == most_splits else _runtime.str_skip(self, start, spaces=False)
            words.append(_runtime.str_slice(self, start, stop))
            start = _runtime.str_skip(self, stop, spaces=True)
        return words

    def _words_from_end(self, most_splits: int) -> list[str]:
        words: list[str] = []
        stop = _runtime.str_skip_back(self, len(self), spaces=True)
        while stop > 0:
            start = 0 if len(words) == most_splits else _runtime.str_skip_back(self, stop, spaces=False)
            words.append(_runtime.str_slice(self, start, stop))
            stop = _runtime.str_skip_back(self, start, spaces=True)
        return words

    def splitlines(self, keepends: int = 0) -> list[str]:
        lines: list[str] = []
        start, length = 0, len(self)
        while start < length:
            stop = _runtime.str_line_end(self, start)
            following = stop + 1 + _runtime.str_starts_with(self, "\r\n", stop, length)
            lines.append(_runtime.str_slice(self, start, following if keepends else stop))
            start = following
        return lines

    @overload
    def join(self, parts: list[str], /) -> str:
        return _runtime.str_join(self, parts._items, len(parts))

    @overload
    def join[T](self, iterable: _Iterable[T], /) -> str:
        parts: list[str] = []
        for part in iterable:
            parts.append(part)
        return self.join(parts)

    def __iter__(self) -> _Iterator[str]:
        return _counted(self)

    def __reversed__(self) -> _Iterator[str]:
        return _counted_down(self, len(self))

    def ljust(self, width: int, fill: str = " ", /) -> str:
        return self + self._padding(width, fill)

    def rjust(self, width: int, fill: str = " ", /) -> str:
        return self._padding(width, fill) + self

    def center(self, width: int, fill: str = " ", /) -> str:
        margin = max(width, len(self)) - len(self)
        # An odd margin has its extra place on the left if the width is odd too.
        left = margin // 2 + (margin & width & 1)
        return self.rjust(len(self) + left, fill).ljust(width, fill)

    def zfill(self, width: int, /) -> str:
        sign = 1 if self.startswith("+") or self.startswith("-") else 0
        return self._slice(0, sign, None) + self._padding(width, "0") + self._slice(sign, None, None)

    def _padding(self, width: int, fill: str) -> str:
        if len(fill) != 1:
            raise TypeError("The fill character must be exactly one character long")
        return fill * (width - len(self)) if width > len(self) else ""

    def expandtabs(self, tabsize: int = 8) -> str:
        if not -0x80000000 <= tabsize <= 0x7FFFFFFF:
            raise OverflowError("Python int too large to convert to C int")
        return _runtime.str_expand_tabs(self, tabsize)

    def format(self, /, *args: object, **kwargs: object) -> str:
        return _Braces(lambda field: _supply_argument(field, args, kwargs)).expand(self)

    def format_map[T](self, mapping: T, /) -> str:
        return _Braces(lambda field: _supply_item(field, mapping)).expand(self)

    @overload
    @staticmethod
    def maketrans[K, V](table: dict[K, V], /) -> dict[int, V]:
        return {_table_key(key): value for key, value in table.items()}

    @overload
    @staticmethod
    def maketrans(old: str, new: str, /) -> dict[int, int]:
        if len(old) != len(new):
            raise ValueError("the first two maketrans arguments must have equal length")
        return {_code_at(old, index): _code_at(new, index) for index in range(len(old))}

    @overload
    @staticmethod
    def maketrans(old: str, new: str, deleted: str, /) -> dict[int, int | None]:
        table: dict[int, int | None] = {key: value for key, value in str.maketrans(old, new).items()}
        for character in deleted:
            table[ord(character)] = None
        return table

    def translate[T](self, table: T, /) -> str:
        result = _CodePoints(len(self))
        for index in range(len(self)):
            result.add_translation(_translation(table, _code_at(self, index)))
        return result.finish()

    @overload
    def encode(self) -> bytes:
        return _encode_utf8(self, "strict")

    @overload
    def encode(self, encoding: str = "utf-8", errors: str = "strict") -> bytes:
        return _encode(self, encoding, errors)

    @extern("terrace_str_capitalize")
    def capitalize(self) -> str: ...

    @extern("terrace_str_casefold")
    def casefold(self) -> str: ...

    @extern("terrace_str_lower")
    def lower(self) -> str: ...

    @extern("terrace_str_swapcase")
    def swapcase(self) -> str: ...

    @extern("terrace_str_title")
    def title(self) -> str: ...

    @extern("terrace_str_upper")
    def upper(self) -> str: ...

    def isalnum(self) -> bool:
        return _runtime.str_isalnum(self) != 0

    def isalpha(self) -> bool:
        return _runtime.str_isalpha(self) != 0

    def isascii(self) -> bool:
        return _runtime.str_isascii(self) != 0

    def isdecimal(self) -> bool:
        return _runtime.str_isdecimal(self) != 0

    def isdigit(self) -> bool:
        return _runtime.str_isdigit(self) != 0

    def isidentifier(self) -> bool:
        return _runtime.str_isidentifier(self) != 0

    def islower(self) -> bool:
        return _runtime.str_islower(self) != 0

    def isnumeric(self) -> bool:
        return _runtime.str_isnumeric(self) != 0

    def isprintable(self) -> bool:
        return _runtime.str_isprintable(self) != 0

    def isspace(self) -> bool:
        return _runtime.str_isspace(self) != 0

    def istitle(self) -> bool:
        return _runtime.str_istitle(self) != 0

    def isupper(self) -> bool:
        return _runtime.str_isupper(self) != 0


@overload
def _translation[V](table: _Keyed[int, V], code: int) -> int | V:
    if isinstance(table, dict) and not has_method(table, "__missing__"):
        return table.get(code, code)
    try:
        return table[code]
    except LookupError:
        return code


@overload
def _translation[K, V](table: dict[K, V], code: int) -> int | V:
    return table.get(code, code)


def _table_key(key: int | str) -> int:
    if isinstance(key, int):
        return key
    if len(key) != 1:
        raise ValueError("string keys in translate table must be of length 1")
    return ord(key)


def _stop(index: int | None) -> int:
    return 9223372036854775807 if index is None else index


def _found(index: int) -> int:
    if index < 0:
        raise ValueError("substring not found")
    return index


def _check_separator[T](separator: T) -> None:
    if not separator:
        raise ValueError("empty separator")


def _check_format(spec: str, type_name: str) -> None:
    message = _runtime.format_error(spec, type_name)
    if message:
        raise ValueError(message)


@overload
def _new_str() -> str:
    return ""


@overload
def _new_str(value: object, /) -> str:
    return value.__str__()


@overload
def _new_str(data: bytes | bytearray, /, encoding: str = "utf-8", errors: str = "strict") -> str:
    return _decode(data, encoding, errors)


@overload
def ord(character: str, /) -> int:
    if len(character) != 1:
        raise TypeError(f"ord() expected a character, but string of length {len(character)} found")
    return _runtime.str_char_at(character, 0)


@overload
def ord(character: str | bytes | bytearray, /) -> int:
    return ord(character if isinstance(character, str) else character._text())


def chr(code: int, /) -> str:
    if not 0 <= code <= 0x10FFFF:
        raise ValueError("chr() arg not in range(0x110000)")
    return _runtime.str_from_char(code)
