"""What `bytes` and `bytearray` share.

A string of code points below 256 is laid out as bytes are, so methods that mean the same for both go through `str`.
"""

from __future__ import annotations

from typing import Self, overload

from _bytearrays import _new_bytearray
from _bytes import _new_bytes
from _code_points import _blank_str, _units_of
from _encodings import _decode, _decode_utf8
from _iterators import _counted, _counted_down
from _machine import Byte, Ptr, allocate, copy_items, from_byte, to_byte, unsigned_less, wrapping_add
from _percent_templates import _percent
from _protocols import _Iterable, _Iterator
from _ranges import _slice_places
from _strings import _check_separator


class _Binary:
    """Each subclass has `_adopt`, for memory that nothing else has, and `_like`."""

    _items: Ptr[Byte]
    _length: int

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def _has_item(self, index: int) -> bool:
        return index < self._length

    def _item(self, index: int) -> int:
        return from_byte(self._items[index])

    def __iter__(self: Self) -> _Iterator[int]:
        return _counted(self)

    def __reversed__(self: Self) -> _Iterator[int]:
        return _counted_down(self, self._length)

    def _text(self) -> str:
        return _latin1_text(self._items, self._length)

    def _numeral(self) -> str:
        """The text to read a number from. Only ASCII counts as digits or spaces."""
        return self._text() if self.isascii() else ""

    def _part(self: Self, start: int, stop: int) -> Self:
        count = stop - start
        # Only a large part shares memory, so that a small one does not keep much alive.
        if 2 * count >= self._length:
            return self._like(self._items + start, count)
        return self._adopt(_copy_of(self._items + start, count), count)

    def _from_text(self: Self, text: str) -> Self:
        return self._like(_units_of(text), len(text))

    def _slice(self: Self, start: int | None, stop: int | None, step: int | None) -> Self:
        if step is None or step == 1:
            first, end = self._window(start, stop)
            return self._part(min(first, end), end)
        places = _slice_places(self._length, start, stop, step)
        items: Ptr[Byte] = allocate(len(places))
        for index in range(len(places)):
            items[index] = self._items[places._item(index)]
        return self._adopt(items, len(places))

    def _window(self, start: int | None, stop: int | None) -> tuple[int, int]:
        """The bounds of a search. The first may lie beyond the end, where not even nothing is found."""
        first, end = start or 0, self._length if stop is None else min(stop, self._length)
        return (
            max(first + self._length, 0) if first < 0 else first,
            max(end + self._length, 0) if end < 0 else end,
        )

    def __add__(self: Self, other: bytes | bytearray, /) -> Self:
        items: Ptr[Byte] = allocate(self._length + other._length)
        copy_items(items, self._items, self._length)
        copy_items(items + self._length, other._items, other._length)
        return self._adopt(items, self._length + other._length)

    def __mul__(self: Self, count: int, /) -> Self:
        return self._from_text(self._text() * count)

    def __rmul__(self: Self, count: int, /) -> Self:
        return self * count

    def __mod__[T: object](self: Self, values: T, /) -> Self:
        return self._from_text(_percent(self, values))

    def _has_at(self, start: int, part: _Binary) -> bool:
        items, wanted = self._items + start, part._items
        for index in range(part._length):
            if from_byte(items[index]) != from_byte(wanted[index]):
                return False
        return True

    def _compare(self, other: _Binary) -> int:
        for index in range(min(self._length, other._length)):
            if self._item(index) != other._item(index):
                return self._item(index) - other._item(index)
        return self._length - other._length

    def __lt__(self, other: bytes | bytearray, /) -> bool:
        return self._compare(other) < 0

    def __le__(self, other: bytes | bytearray, /) -> bool:
        return self._compare(other) <= 0

    def __gt__(self, other: bytes | bytearray, /) -> bool:
        return self._compare(other) > 0

    def __ge__(self, other: bytes | bytearray, /) -> bool:
        return self._compare(other) >= 0

    def _find_byte(self, wanted: int, first: int, end: int, is_backward: bool) -> int:
        items = self._items
        if is_backward:
            for index in range(end - 1, first - 1, -1):
                if from_byte(items[index]) == wanted:
                    return index
        else:
            for index in range(first, end):
                if from_byte(items[index]) == wanted:
                    return index
        return -1

    def _find_part(self, part: _Binary, first: int, end: int, is_backward: bool) -> int:
        if end - first < part._length:
            return -1
        if part._length == 0:
            return end if is_backward else first
        low, high, work = first, end - part._length + 1, 0
        while work <= 8 * (end - high if is_backward else low - first) + 4096:
            index = self._find_byte(part._item(0), low, high, is_backward)
            if index < 0 or self._has_at(index, part):
                return index
            low, high = (low, index) if is_backward else (index + 1, high)
            work += part._length
        return self._find_as_text(part._text(), low, high + part._length - 1, is_backward)

    def _find_as_text(self, part: str, first: int, end: int, is_backward: bool) -> int:
        """Takes linear time however many near misses there are. Windows double, so a near match costs little."""
        size = 2 * len(part) + 256
        while True:
            count = min(size, end - first)
            start = end - count if is_backward else first
            text = _latin1_text(self._items + start, count)
            index = text.rfind(part) if is_backward else text.find(part)
            if index >= 0:
                return start + index
            if count == end - first:
                return -1
            size *= 2

    def _find(
        self, part: int | bytes | bytearray, start: int | None, stop: int | None, is_backward: bool
    ) -> int:
        first, end = self._window(start, stop)
        if isinstance(part, int):
            return self._find_byte(from_byte(_checked_byte(part)), first, end, is_backward)
        return self._find_part(part, first, end, is_backward)

    def __contains__(self, part: int | bytes | bytearray, /) -> bool:
        return self._find(part, None, None, False) >= 0

    def find(self, part: int | bytes | bytearray, start: int | None = None, end: int | None = None, /) -> int:
        return self._find(part, start, end, False)

    def rfind(
        self, part: int | bytes | bytearray, start: int | None = None, end: int | None = None, /
    ) -> int:
        return self._find(part, start, end, True)

    def index(
        self, part: int | bytes | bytearray, start: int | None = None, end: int | None = None, /
    ) -> int:
        return _found_part(self._find(part, start, end, False))

    def rindex(
        self, part: int | bytes | bytearray, start: int | None = None, end: int | None = None, /
    ) -> int:
        return _found_part(self._find(part, start, end, True))

    def count(
        self, part: int | bytes | bytearray, start: int | None = None, end: int | None = None, /
    ) -> int:
        first, stop = self._window(start, end)
        if isinstance(part, int):
            wanted, total = from_byte(_checked_byte(part)), 0
            for index in range(first, stop):
                total = wrapping_add(total, self._item(index) == wanted)
            return total
        if first > stop:
            return 0
        return _latin1_text(self._items + first, stop - first).count(part._text())

    def startswith[T](self, prefix: T, start: int | None = None, end: int | None = None, /) -> bool:
        first, stop = self._window(start, end)
        part: bytes | bytearray
        for part in prefix if isinstance(prefix, tuple) else (prefix,):
            if stop - first >= len(part) and self._has_at(first, part):
                return True
        return False

    def endswith[T](self, suffix: T, start: int | None = None, end: int | None = None, /) -> bool:
        first, stop = self._window(start, end)
        part: bytes | bytearray
        for part in suffix if isinstance(suffix, tuple) else (suffix,):
            if stop - first >= len(part) and self._has_at(stop - len(part), part):
                return True
        return False

    def removeprefix(self: Self, prefix: bytes | bytearray, /) -> Self:
        return self._part(prefix._length if self.startswith(prefix) else 0, self._length)

    def removesuffix(self: Self, suffix: bytes | bytearray, /) -> Self:
        return self._part(0, self._length - (suffix._length if self.endswith(suffix) else 0))

    def replace(self: Self, old: bytes | bytearray, new: bytes | bytearray, count: int = -1, /) -> Self:
        return self._from_text(self._text().replace(old._text(), new._text(), count))

    def strip(self: Self, characters: bytes | bytearray | None = None, /) -> Self:
        stop = self._kept_end(characters)
        return self._part(self._kept_start(characters, stop), stop)

    def lstrip(self: Self, characters: bytes | bytearray | None = None, /) -> Self:
        return self._part(self._kept_start(characters, self._length), self._length)

    def rstrip(self: Self, characters: bytes | bytearray | None = None, /) -> Self:
        return self._part(0, self._kept_end(characters))

    def _kept_start(self, characters: _Binary | None, stop: int) -> int:
        start = 0
        while start < stop and _is_stripped(self._item(start), characters):
            start += 1
        return start

    def _kept_end(self, characters: _Binary | None) -> int:
        stop = self._length
        while stop > 0 and _is_stripped(self._item(stop - 1), characters):
            stop -= 1
        return stop

    def partition(self: Self, separator: bytes | bytearray, /) -> tuple[Self, Self, Self]:
        _check_separator(separator)
        index = self.find(separator)
        return self._thirds(self._length, 0) if index < 0 else self._thirds(index, separator._length)

    def rpartition(self: Self, separator: bytes | bytearray, /) -> tuple[Self, Self, Self]:
        _check_separator(separator)
        index = self.rfind(separator)
        return self._thirds(0, 0) if index < 0 else self._thirds(index, separator._length)

    def _thirds(self: Self, start: int, count: int) -> tuple[Self, Self, Self]:
        return self._part(0, start), self._part(start, start + count), self._part(start + count, self._length)

    def split(self: Self, sep: bytes | bytearray | None = None, maxsplit: int = -1) -> list[Self]:
        if sep is not None:
            return [self._from_text(part) for part in self._text().split(sep._text(), maxsplit)]
        words: list[Self] = []
        start = self._skip(0, 1, spaces=True)
        while start < self._length:
            stop = self._length if len(words) == maxsplit else self._skip(start, 1, spaces=False)
            words.append(self._part(start, stop))
            start = self._skip(stop, 1, spaces=True)
        return words

    def rsplit(self: Self, sep: bytes | bytearray | None = None, maxsplit: int = -1) -> list[Self]:
        if sep is not None:
            return [self._from_text(part) for part in self._text().rsplit(sep._text(), maxsplit)]
        words: list[Self] = []
        last = self._skip(self._length - 1, -1, spaces=True)
        while last >= 0:
            before = -1 if len(words) == maxsplit else self._skip(last, -1, spaces=False)
            words.append(self._part(before + 1, last + 1))
            last = self._skip(before, -1, spaces=True)
        words.reverse()
        return words

    def _skip(self, index: int, step: int, spaces: bool) -> int:
        while unsigned_less(index, self._length) and _is_space(self._item(index)) == spaces:
            index = wrapping_add(index, step)
        return index

    def splitlines(self: Self, keepends: int = 0) -> list[Self]:
        lines: list[Self] = []
        start, length = 0, self._length
        while start < length:
            stop = start
            while stop < length and self._item(stop) != 10 and self._item(stop) != 13:
                stop += 1
            following = min(stop + 1, length)
            if following < length and self._item(stop) == 13 and self._item(following) == 10:
                following += 1
            lines.append(self._part(start, following if keepends else stop))
            start = following
        return lines

    def join(self: Self, parts: _Iterable[bytes | bytearray], /) -> Self:
        joined, is_first = _new_bytearray(), True
        for part in parts:
            if not is_first:
                joined._add(self._items, self._length)
            joined._add(part._items, part._length)
            is_first = False
        return self._adopt(joined._items, joined._length)

    def ljust(self: Self, width: int, fill: bytes | bytearray | None = None, /) -> Self:
        return self._from_text(self._text().ljust(width, _fill_text(fill, "ljust")))

    def rjust(self: Self, width: int, fill: bytes | bytearray | None = None, /) -> Self:
        return self._from_text(self._text().rjust(width, _fill_text(fill, "rjust")))

    def center(self: Self, width: int, fill: bytes | bytearray | None = None, /) -> Self:
        return self._from_text(self._text().center(width, _fill_text(fill, "center")))

    def zfill(self: Self, width: int, /) -> Self:
        return self._from_text(self._text().zfill(width))

    def expandtabs(self: Self, tabsize: int = 8) -> Self:
        return self._from_text(self._text().expandtabs(tabsize))

    def _recased(self: Self, wants_upper: object) -> Self:
        """`wants_upper` is given the index of each letter."""
        items: Ptr[Byte] = allocate(self._length)
        for index in range(self._length):
            code = self._item(index)
            if _is_letter(code):
                code = code & ~32 if wants_upper(index) else code | 32
            items[index] = to_byte(code)
        return self._adopt(items, self._length)

    def lower(self: Self) -> Self:
        return self._recased(lambda index: False)

    def upper(self: Self) -> Self:
        return self._recased(lambda index: True)

    def swapcase(self: Self) -> Self:
        return self._recased(lambda index: self._item(index) >= 97)

    def capitalize(self: Self) -> Self:
        return self._recased(lambda index: index == 0)

    def title(self: Self) -> Self:
        return self._recased(lambda index: index == 0 or not _is_letter(self._item(index - 1)))

    def _is_all(self, test: object) -> bool:
        for index in range(self._length):
            if not test(self._item(index)):
                return False
        return self._length != 0

    def _has_letter(self) -> bool:
        return self._length != 0 and not self._is_all(lambda code: not _is_letter(code))

    def isalnum(self) -> bool:
        return self._is_all(lambda code: _is_letter(code) or 48 <= code <= 57)

    def isalpha(self) -> bool:
        return self._is_all(_is_letter)

    def isascii(self) -> bool:
        return _is_ascii(self._items, self._length)

    def isdigit(self) -> bool:
        return self._is_all(lambda code: 48 <= code <= 57)

    def isspace(self) -> bool:
        return self._is_all(_is_space)

    def islower(self) -> bool:
        return self._has_letter() and self._is_all(lambda code: not 65 <= code <= 90)

    def isupper(self) -> bool:
        return self._has_letter() and self._is_all(lambda code: not 97 <= code <= 122)

    def istitle(self: Self) -> bool:
        return self._has_letter() and self._has_at(0, self.title())

    @staticmethod
    def maketrans(old: bytes | bytearray, new: bytes | bytearray, /) -> bytes:
        if old._length != new._length:
            raise ValueError("maketrans arguments must have same length")
        table = _new_bytes(range(256))
        for index in range(old._length):
            table._items[old._item(index)] = new._items[index]
        return table

    def translate(
        self: Self, table: bytes | bytearray | None, /, delete: bytes | bytearray | None = None
    ) -> Self:
        if table is not None and table._length != 256:
            raise ValueError("translation table must be 256 characters long")
        is_deleted: Ptr[bool] = allocate(256)
        if delete is not None:
            for index in range(delete._length):
                is_deleted[delete._item(index)] = True
        items: Ptr[Byte] = allocate(self._length)
        count = 0
        for code in self:
            if not is_deleted[code]:
                items[count] = to_byte(code) if table is None else table._items[code]
                count += 1
        return self._adopt(items, count)

    @overload
    def decode(self) -> str:
        return _decode_utf8(self, "strict")

    @overload
    def decode(self, encoding: str = "utf-8", errors: str = "strict") -> str:
        return _decode(self, encoding, errors)

    def hex(self, sep: str | bytes | None = None, bytes_per_sep: int = 1) -> str:
        group, mark = 0, 0
        if sep is not None:
            if len(sep) != 1:
                raise ValueError("sep must be length 1.")
            group, mark = abs(bytes_per_sep), ord(sep)
            if mark > 127:
                raise ValueError("sep must be ASCII.")
        text = _blank_str(2 * self._length + (max(self._length - 1, 0) // group if group else 0), 1)
        place, digits = _units_of(text), _units_of("0123456789abcdef")
        for index in range(self._length):
            if group and index and (self._length - index if bytes_per_sep > 0 else index) % group == 0:
                place[0] = to_byte(mark)
                place += 1
            place[0], place[1] = digits[self._item(index) >> 4], digits[self._item(index) & 15]
            place += 2
        return text

    def _quoted(self, escapes_apostrophes: bool) -> str:
        quote = 34 if 39 in self and 34 not in self else 39
        written = _new_bytearray()
        written.append(quote)
        for index in range(self._length):
            code = self._item(index)
            if code == quote or code == 92 or (code == 39 and escapes_apostrophes):
                written.append(92)
            if 32 <= code < 127:
                written.append(code)
            else:
                escape = "\\t" if code == 9 else "\\n" if code == 10 else "\\r" if code == 13 else ""
                written._add_text(escape or f"\\x{code:02x}")
        written.append(quote)
        return written._text()


def _found_part(index: int) -> int:
    if index < 0:
        raise ValueError("subsection not found")
    return index


def _fill_text(fill: bytes | bytearray | None, method: str) -> str:
    if fill is None:
        return " "
    if fill._length != 1:
        raise TypeError(f"{method}() argument 2 must be a byte string of length 1, not {type(fill).__name__}")
    return fill._text()


def _checked_byte(value: int) -> Byte:
    if not unsigned_less(value, 256):
        raise ValueError("byte must be in range(0, 256)")
    return to_byte(value)


def _is_space(code: int) -> bool:
    return code == 32 or 9 <= code <= 13


def _is_letter(code: int) -> bool:
    return 97 <= code | 32 <= 122


def _is_stripped(code: int, characters: _Binary | None) -> bool:
    if characters is None:
        return _is_space(code)
    return characters._find_byte(code, 0, characters._length, False) >= 0


def _is_ascii(items: Ptr[Byte], length: int) -> bool:
    bits = 0
    for index in range(length):
        bits |= from_byte(items[index])
    return bits < 128


def _copy_of(items: Ptr[Byte], count: int) -> Ptr[Byte]:
    copied: Ptr[Byte] = allocate(count)
    copy_items(copied, items, count)
    return copied


def _latin1_text(items: Ptr[Byte], length: int) -> str:
    text = _blank_str(length, 1)
    copy_items(_units_of(text), items, length)
    return text
