"""Arrays, explicit allocation and C's strings, and what the compiler calls for the module `terrace`."""

from __future__ import annotations

from typing import Self

from _compiler import Inferred, extern, intrinsic, ir_type
from _encodings import _put_utf8
from _machine import Byte, Ptr, allocate, unsigned_less
from _sized import u8

VoidPtr = Ptr[None]


@ir_type
class Array[T, Length]:
    def __new__(cls, *items: object) -> Self:
        array = _zeroed(Ptr[Self]())
        if len(items) > len(array):
            raise ValueError(f"{len(items)} items do not fit in an array of {len(array)}")
        index = 0
        for item in items:
            array[index] = item
            index += 1
        return array

    @intrinsic("array.length")
    def __len__(self) -> int: ...

    @intrinsic("mem.cast")
    def _start_(self) -> Ptr[T]: ...

    def _address_(self, index: int) -> Ptr[T]:
        if index < 0:
            index += len(self)
        if not unsigned_less(index, len(self)):
            raise IndexError("array index out of range")
        return self._start_() + index

    def __getitem__(self, index: int, /) -> Inferred:
        return self[index]

    def _list_(self) -> Inferred:
        return [self[index] for index in range(len(self))]

    def _slice(self, start: int | None, stop: int | None, step: int | None) -> Inferred:
        return [self[index] for index in range(len(self))[start:stop:step]]

    def __iter__(self) -> Inferred:
        return iter(self._list_())

    def __eq__(self, other: Self, /) -> bool:
        return self._list_() == other._list_()

    def __hash__(self) -> int:
        return hash(tuple(self._list_()))

    def __repr__(self) -> str:
        return repr(self._list_())


@ir_type("$T")
class Volatile[T]:
    """Marks a place. No value has this type."""


@ir_type("!mem.ptr")
class CFunction[Parameters, Result]:
    def __new__(cls, function: Self, /) -> Self:
        return function

    @intrinsic("mem.call_c")
    def __call__(self, *arguments: object) -> Result: ...

    @intrinsic("mem.to_integer")
    def __int__(self) -> int: ...

    def __bool__(self) -> bool:
        return int(self) != 0

    def __eq__(self, other: Self, /) -> bool:
        return int(self) == int(other)

    def __hash__(self) -> int:
        return int(self) >> 4

    def __repr__(self) -> str:
        return f"CFunction({int(self):#x})"


@intrinsic("mem.size_of")
def _size_of[P](nowhere: P) -> int: ...


@intrinsic("alignment")
def _alignment_of[P](nowhere: P) -> int: ...


def _offset_of[T](field: Ptr[T]) -> int:
    return int(field)


@intrinsic("zeroed")
def _zeroed[T](nowhere: Ptr[T]) -> T: ...


@intrinsic("unmanaged")
def _unmanaged[T](pointer: Ptr[T]) -> Ptr[T]:
    """The same pointer. It is an error if the collector would have to look at a `T`."""


@extern("calloc")
def _calloc(count: int, size: int) -> Ptr[None]: ...


@extern("free")
def _free(memory: Ptr[None]) -> None: ...


def _alloc[T](nowhere: Ptr[T], count: int) -> Ptr[T]:
    if count < 0:
        raise ValueError("cannot allocate a negative number of items")
    memory = _unmanaged(Ptr[T](_calloc(max(count, 1), max(_size_of(nowhere), 1))))
    if not memory:
        raise MemoryError
    return memory


def free(memory: Ptr[None], /) -> None:
    _free(memory)


def _converted[From, To](value: From) -> To:
    """A number as a declared type."""
    sample = _zeroed(Ptr[To]())
    if isinstance(sample, int):
        return int(value)
    if isinstance(sample, float):
        return float(value)
    return type(sample)._exactly_(value)


def _wrapped[From, To](value: From) -> To:
    sample = _zeroed(Ptr[To]())
    return type(sample)(value)


@extern("terrace_is_library")
def _is_library() -> int: ...


def _module_name(stem: str) -> str:
    return stem if _is_library() else "__main__"


def _unset_reference() -> AttributeError:
    return AttributeError("a field of a novirtual object is read before it is assigned")


def c_string(text: str, /) -> Ptr[u8]:
    if "\0" in text:
        raise ValueError("embedded null character")
    start: Ptr[Byte] = allocate((1 if text.isascii() else 4) * len(text) + 1)
    end = start
    for character in text:
        end += _put_utf8(end, ord(character))
    return Ptr[u8](start)


def from_c_string[T](start: Ptr[T], limit: int = 0x7FFFFFFFFFFFFFFF, /) -> str:
    units, place = Ptr[u8](start), 0
    characters: list[str] = []
    while place < limit and units[place]:
        first = int(units[place])
        following = 0 if first < 0xC2 or first > 0xF4 else 1 if first < 0xE0 else 2 if first < 0xF0 else 3
        code, taken = first & 0x3F >> following if following else first, 0
        place += 1
        while taken < following and place < limit and units[place] & 0xC0 == 0x80:
            code, taken, place = code << 6 | int(units[place]) & 0x3F, taken + 1, place + 1
        least = (0, 0x80, 0x800, 0x10000)[following]
        is_valid = taken == following and (following > 0 or first < 0x80) and least <= code <= 0x10FFFF
        characters.append(chr(code) if is_valid and not 0xD800 <= code < 0xE000 else "\ufffd")
    return "".join(characters)
