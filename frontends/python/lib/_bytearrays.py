"""`bytearray`."""

from __future__ import annotations

from typing import final, overload

from _binary import _Binary, _checked_byte, _copy_of, _is_space
from _code_points import _units_of
from _compiler import intrinsic
from _encodings import _encode
from _machine import Byte, Ptr, allocate, copy_items, from_byte, unsigned_less, wrapping_add
from _protocols import _Iterable
from _ranges import _slice_places


@final
class bytearray(_Binary):
    _capacity: int

    def _is_mutable_sequence_(self) -> None:
        pass

    def _adopt(self, items: Ptr[Byte], length: int) -> bytearray:
        return _bytearray_at(items, length)

    def _like(self, items: Ptr[Byte], length: int) -> bytearray:
        return _bytearray_at(_copy_of(items, length), length)

    def _position(self, index: int) -> int:
        if index < 0:
            index = wrapping_add(index, self._length)
        if not unsigned_less(index, self._length):
            raise IndexError("bytearray index out of range")
        return index

    def __getitem__(self, index: int, /) -> int:
        return from_byte(self._items[self._position(index)])

    def __setitem__(self, index: int, value: int, /) -> None:
        byte = _checked_byte(value)
        self._items[self._position(index)] = byte

    def __delitem__(self, index: int, /) -> None:
        self._resize_part(self._position(index), 1, 0)

    def __eq__(self, other: bytes | bytearray, /) -> bool:
        return self._length == other._length and self._has_at(0, other)

    def __repr__(self) -> str:
        return f"bytearray(b{self._quoted(escapes_apostrophes=True)})"

    def _reserve(self, extra: int) -> None:
        if extra > self._capacity - self._length:
            self._grow(extra)

    def _grow(self, extra: int) -> None:
        capacity = max(self._length + extra, 2 * self._length + 15)
        items: Ptr[Byte] = allocate(capacity)
        copy_items(items, self._items, self._length)
        self._items, self._capacity = items, capacity

    def _add(self, items: Ptr[Byte], count: int) -> None:
        self._reserve(count)
        copy_items(self._items + self._length, items, count)
        self._length += count

    def _add_text(self, text: str) -> None:
        self._add(_units_of(text), len(text))

    def _resize_part(self, start: int, old: int, new: int) -> None:
        """Gives the `old` bytes at `start` room for `new` instead."""
        if start == 0 and new <= old:
            # Taking from the front moves nothing, so a bytearray can serve as a queue.
            self._items += old - new
            self._capacity -= old - new
        elif new != old:
            self._reserve(new - old)
            copy_items(self._items + start + new, self._items + start + old, self._length - start - old)
        self._length += new - old

    def _set_slice(
        self, start: int | None, stop: int | None, step: int | None, values: _Iterable[int]
    ) -> None:
        given = _new_bytearray(values)
        places = _slice_places(self._length, start, stop, step)
        if step is None or step == 1:
            self._resize_part(places._start, len(places), given._length)
            copy_items(self._items + places._start, given._items, given._length)
        elif given._length == 0:
            self._delete_slice(start, stop, step)
        elif given._length != len(places):
            raise ValueError(
                f"attempt to assign bytes of size {given._length} to extended slice of size {len(places)}"
            )
        else:
            for index in range(given._length):
                self._items[places._item(index)] = given._items[index]

    def _delete_slice(self, start: int | None, stop: int | None, step: int | None) -> None:
        places, kept = _slice_places(self._length, start, stop, step), 0
        if step is None or step == 1:
            self._resize_part(places._start, len(places), 0)
            return
        for index in range(self._length):
            if index not in places:
                self._items[kept] = self._items[index]
                kept += 1
        self._length = kept

    def append(self, value: int, /) -> None:
        byte = _checked_byte(value)
        if self._length >= self._capacity:
            self._grow(1)
        self._items[self._length] = byte
        self._length = wrapping_add(self._length, 1)

    def extend(self, values: _Iterable[int], /) -> None:
        # Nothing is added if a value is out of range.
        given = values if isinstance(values, _Binary) else _new_bytearray(values)
        self._add(given._items, given._length)

    def __iadd__(self, other: bytes | bytearray, /) -> bytearray:
        self._add(other._items, other._length)
        return self

    def __imul__(self, count: int, /) -> bytearray:
        result = self * count
        self._items, self._length, self._capacity = result._items, result._length, result._capacity
        return self

    def insert(self, index: int, value: int, /) -> None:
        byte = _checked_byte(value)
        index = max(index + self._length, 0) if index < 0 else min(index, self._length)
        self._resize_part(index, 0, 1)
        self._items[index] = byte

    def pop(self, index: int = -1, /) -> int:
        if index < 0:
            index += self._length
        if not unsigned_less(index, self._length):
            raise IndexError("pop index out of range" if self._length else "pop from empty bytearray")
        value = self._item(index)
        self._resize_part(index, 1, 0)
        return value

    def remove(self, value: int, /) -> None:
        index = self.find(value)
        if index < 0:
            raise ValueError("value not found in bytearray")
        self._resize_part(index, 1, 0)

    def clear(self) -> None:
        self._items, self._length, self._capacity = allocate(0), 0, 0

    def reverse(self) -> None:
        items, last = self._items, self._length - 1
        for index in range(self._length // 2):
            items[index], items[last - index] = items[last - index], items[index]

    def copy(self) -> bytearray:
        return self._like(self._items, self._length)

    @staticmethod
    def fromhex(text: str, /) -> bytearray:
        parsed, high, is_ascii = _new_bytearray(), -1, text.isascii()
        for index in range(len(text)):
            code = ord(text[index])
            digit = code - 48 if 48 <= code <= 57 else (code | 32) - 87 if 97 <= code | 32 <= 102 else -1
            if not is_ascii:
                # CPython reports such a character before any other fault.
                if code > 127:
                    raise _not_hexadecimal(index)
            elif digit < 0:
                if high >= 0 or not _is_space(code):
                    raise _not_hexadecimal(index)
            elif high < 0:
                high = digit
            else:
                parsed.append(16 * high + digit)
                high = -1
        if high >= 0:
            raise _not_hexadecimal(len(text))
        return parsed


def _not_hexadecimal(index: int) -> ValueError:
    return ValueError(f"non-hexadecimal number found in fromhex() arg at position {index}")


@intrinsic("class.new")
def _blank_bytearray() -> bytearray: ...


def _bytearray_at(items: Ptr[Byte], length: int) -> bytearray:
    """Takes over memory that nothing else has."""
    data = _blank_bytearray()
    data._items, data._length, data._capacity = items, length, length
    return data


def _gathered[T](source: T, noun: str) -> bytearray:
    """What `bytes(source)` holds. `noun` starts the message for a value that is out of range."""
    if isinstance(source, _Binary):
        return _bytearray_at(_copy_of(source._items, source._length), source._length)
    if isinstance(source, int):
        if source < 0:
            raise ValueError("negative count")
        return _bytearray_at(allocate(source), source)
    if isinstance(source, str):
        raise TypeError("string argument without an encoding")
    data = _blank_bytearray()
    if isinstance(source, list):
        data._reserve(len(source))
    for value in source:
        code: int = value.__index__()
        if not unsigned_less(code, 256):
            raise ValueError(f"{noun} must be in range(0, 256)")
        data.append(code)
    return data


@overload
def _new_bytearray() -> bytearray:
    return _blank_bytearray()


@overload
def _new_bytearray(source: str, encoding: str, errors: str = "strict") -> bytearray:
    return _new_bytearray(_encode(source, encoding, errors))


@overload
def _new_bytearray[T](source: T) -> bytearray:
    return _gathered(source, "byte")
