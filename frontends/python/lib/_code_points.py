"""The memory of a `str`: reading its code points, and building one from them. It follows the runtime's layout."""

from __future__ import annotations

from typing import final

from _compiler import intrinsic, ir_type
from _machine import (
    Byte,
    Ptr,
    allocate,
    cast,
    copy_items,
    from_byte,
    reinterpret,
    to_byte,
    unsigned_less,
    wrapping_add,
)


@ir_type("i16")
class _Unit16:
    """A code point in a string of width 2."""


@ir_type("i32")
class _Unit32:
    """A code point in a string of width 4, or a field of a string's header."""


@intrinsic("resize")
def _to_unit16(code: int) -> _Unit16: ...


@intrinsic("resize")
def _to_unit32(code: int) -> _Unit32: ...


@intrinsic("resize unsigned")
def _from_unit[T](unit: T) -> int: ...


def _width_of(text: str) -> int:
    header: Ptr[_Unit32] = cast(text)
    return _from_unit(header[3])


def _units_of(text: str) -> Ptr[Byte]:
    header: Ptr[Byte] = cast(text)
    return header + 16


def _code_at(text: str, index: int) -> int:
    """The code point at an index that is in range."""
    width, units = _width_of(text), _units_of(text)
    if width == 1:
        return from_byte(units[index])
    if width == 2:
        return _from_unit(Ptr[_Unit16](units)[index])
    return _from_unit(Ptr[_Unit32](units)[index])


def _blank_str(length: int, width: int) -> str:
    """A string to fill in before anything sees it. `width` must be the narrowest that its code points allow."""
    words: Ptr[int] = allocate(2 + (length * width + 7) // 8)
    words[0] = length
    header = Ptr[_Unit32](words)
    header[2], header[3] = _to_unit32(1), _to_unit32(width)
    return reinterpret(words)


@final
class _CodePoints:
    """Builds a string whose width is not known yet."""

    codes: Ptr[_Unit32]
    length: int
    capacity: int

    def __init__(self, capacity: int) -> None:
        self.codes, self.length, self.capacity = allocate(capacity), 0, capacity

    def add(self, code: int) -> None:
        if self.length == self.capacity:
            self.grow()
        self.codes[self.length] = _to_unit32(code)
        self.length = wrapping_add(self.length, 1)

    def add_text(self, text: str) -> None:
        for index in range(len(text)):
            self.add(_code_at(text, index))

    def add_translation(self, translation: int | str | None) -> None:
        if isinstance(translation, str):
            self.add_text(translation)
        elif translation is not None:
            if not unsigned_less(translation, 0x110000):
                raise ValueError("character mapping must be in range(0x110000)")
            self.add(translation)

    def grow(self) -> None:
        codes, self.capacity = self.codes, 2 * self.capacity + 8
        self.codes = allocate(self.capacity)
        copy_items(self.codes, codes, self.length)

    def finish(self) -> str:
        codes, length, bits = self.codes, self.length, 0
        for index in range(length):
            bits |= _from_unit(codes[index])
        text = _blank_str(length, 1 if bits < 0x100 else 2 if bits < 0x10000 else 4)
        units = _units_of(text)
        for index in range(length):
            if bits < 0x100:
                units[index] = to_byte(_from_unit(codes[index]))
            elif bits < 0x10000:
                Ptr[_Unit16](units)[index] = _to_unit16(_from_unit(codes[index]))
            else:
                Ptr[_Unit32](units)[index] = codes[index]
        return text
