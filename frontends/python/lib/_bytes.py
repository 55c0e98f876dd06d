"""`bytes`."""

from __future__ import annotations

from typing import final, overload

from _binary import _Binary
from _bytearrays import _gathered
from _code_points import _units_of
from _compiler import has_method, intrinsic
from _encodings import _encode
from _machine import Byte, Ptr, from_byte, unsigned_less, wrapping_add, wrapping_multiply


@final
class bytes(_Binary):
    # Zero until it is first needed.
    _hash: int

    def _adopt(self, items: Ptr[Byte], length: int) -> bytes:
        return _bytes_at(items, length)

    def _like(self, items: Ptr[Byte], length: int) -> bytes:
        return _bytes_at(items, length)

    def __getitem__(self, index: int, /) -> int:
        if index < 0:
            index = wrapping_add(index, self._length)
        if not unsigned_less(index, self._length):
            raise IndexError("index out of range")
        return from_byte(self._items[index])

    def __eq__(self, other: bytes | bytearray, /) -> bool:
        return self._length == other._length and self._has_at(0, other)

    def __hash__(self) -> int:
        if self._hash == 0:
            code = self._length
            for index in range(self._length):
                code = wrapping_multiply(code ^ self._item(index), 0x100000001B3)
            self._hash = (code ^ code >> 29) & 0x7FFFFFFFFFFFFFFF
        return self._hash

    def __repr__(self) -> str:
        return "b" + self._quoted(escapes_apostrophes=False)

    def __bytes__(self) -> bytes:
        return self

    @staticmethod
    def fromhex(text: str, /) -> bytes:
        parsed = bytearray.fromhex(text)
        return _bytes_at(parsed._items, parsed._length)


@intrinsic("class.new")
def _blank_bytes() -> bytes: ...


def _bytes_at(items: Ptr[Byte], length: int) -> bytes:
    """Shares memory that will not change."""
    data = _blank_bytes()
    data._items, data._length = items, length
    return data


def _bytes_literal(text: str) -> bytes:
    return _bytes_at(_units_of(text), len(text))


@overload
def _new_bytes() -> bytes:
    return b""


@overload
def _new_bytes(source: str, encoding: str, errors: str = "strict") -> bytes:
    return _encode(source, encoding, errors)


@overload
def _new_bytes[T](source: T) -> bytes:
    if has_method(source, "__bytes__"):
        return source.__bytes__()
    data = _gathered(source, "bytes")
    return _bytes_at(data._items, data._length)
