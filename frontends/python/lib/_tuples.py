"""Tuples of any length, and the methods of the others that do not depend on their lengths."""

from __future__ import annotations

from typing import Self, final, overload

from _compiler import Inferred, intrinsic
from _iterators import _counted, _counted_down, _search
from _machine import Ptr, shift_left, unsigned_less, unsigned_shift_right, wrapping_add, wrapping_multiply
from _objects import _Plain
from _protocols import _Iterable, _Iterator


@final
class tuple[T]:
    _items: Ptr[T]
    _length: int

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def __getitem__(self, index: int, /) -> T:
        return self._items[_tuple_position(index, self._length)]

    def _has_item(self, index: int) -> bool:
        return index < self._length

    def _item(self, index: int) -> T:
        return self._items[index]

    def __iter__(self) -> _Iterator[T]:
        return _counted(self)

    def __reversed__(self) -> _Iterator[T]:
        return _counted_down(self, self._length)

    def _view(self) -> list[T]:
        """The same items, as a list that must not be changed."""
        items: list[T] = []
        items._items, items._length = self._items, self._length
        return items

    def _slice(self, start: int | None, stop: int | None, step: int | None) -> tuple[T, ...]:
        return _freeze(self._view()[start:stop:step])

    def __contains__(self, wanted: object, /) -> bool:
        return _search(self, wanted)

    def index(self, wanted: object, start: int = 0, stop: int = 9223372036854775807, /) -> int:
        items = self._view()
        index = items._find(wanted, items._bound(start), items._bound(stop))
        if index < 0:
            raise ValueError("tuple.index(x): x not in tuple")
        return index

    def count(self, wanted: object, /) -> int:
        return self._view().count(wanted)

    def __add__[U](self, other: tuple[U, ...], /) -> tuple[T | U, ...]:
        return _freeze(self._view() + other._view())

    def __radd__[U](self, other: tuple[U, ...], /) -> tuple[T | U, ...]:
        return other + self

    def __mul__(self, count: int, /) -> tuple[T, ...]:
        return _freeze(self._view() * count)

    def __rmul__(self, count: int, /) -> tuple[T, ...]:
        return self * count

    def __eq__[U](self, other: tuple[U, ...], /) -> bool:
        return self._view() == other._view()

    def __lt__[U](self, other: tuple[U, ...], /) -> bool:
        return self._view() < other._view()

    def __le__[U](self, other: tuple[U, ...], /) -> bool:
        return self._view() <= other._view()

    def __gt__[U](self, other: tuple[U, ...], /) -> bool:
        return self._view() > other._view()

    def __ge__[U](self, other: tuple[U, ...], /) -> bool:
        return self._view() >= other._view()

    def __hash__(self) -> int:
        code = _hash_start()
        for item in self:
            code = _hash_item(code, item)
        return _hash_end(code, self._length)

    def __repr__(self) -> str:
        return f"({', '.join([repr(item) for item in self])}{',' if self._length == 1 else ''})"


@final
class _tuple:
    def __iter__(self: Self) -> Inferred:
        return [item for item in self].__iter__()

    def __reversed__(self: Self) -> Inferred:
        return [item for item in self].__reversed__()

    def __mul__(self: Self, count: int, /) -> Inferred:
        return tuple(self) * count

    def __rmul__(self: Self, count: int, /) -> Inferred:
        return tuple(self) * count

    def index(self: Self, wanted: object, start: int = 0, stop: int = 9223372036854775807, /) -> int:
        return tuple(self).index(wanted, start, stop)

    def count(self: Self, wanted: object, /) -> int:
        return tuple(self).count(wanted)


class _NamedTuple(_Plain):
    pass


@intrinsic("class.new")
def _blank_tuple[T]() -> tuple[T, ...]: ...


def _freeze[T](items: list[T]) -> tuple[T, ...]:
    """Takes over the items of a list that nothing else has."""
    frozen: tuple[T, ...] = _blank_tuple()
    frozen._items, frozen._length = items._items, items._length
    return frozen


def _as_tuple[T, Items](items: Items) -> tuple[T, ...]:
    """The conversion of one tuple to another. Each item is converted from its own type."""
    converted: list[T] = [item for item in items]
    return _freeze(converted)


@overload
def _new_tuple() -> tuple[()]:
    return ()


@overload
def _new_tuple[T](iterable: _Iterable[T], /) -> tuple[T, ...]:
    items: list[T] = list(iterable)
    return _freeze(items)


def _tuple_position(index: int, length: int) -> int:
    if index < 0:
        index = wrapping_add(index, length)
    if not unsigned_less(index, length):
        raise IndexError("tuple index out of range")
    return index


def _hash_start() -> int:
    """The three steps of a tuple's hash give the numbers that CPython gives, which are those of xxHash."""
    return 2870177450012600261


def _hash_item[T](code: int, item: T) -> int:
    code = wrapping_add(code, wrapping_multiply(hash(item), -4417276706812531889))
    return wrapping_multiply(shift_left(code, 31) | unsigned_shift_right(code, 33), -7046029288634856825)


def _hash_end(code: int, length: int) -> int:
    code = wrapping_add(code, length ^ (2870177450012600261 ^ 3527539))
    return 1546275796 if code == -1 else code


def _tentatively__lt__[L, R](left: L, right: R) -> bool:
    """Orders later items of two tuples. What these need of the containers' own items raises, if it is lacking."""
    return left < right


def _tentatively__le__[L, R](left: L, right: R) -> bool:
    return left <= right


def _tentatively__gt__[L, R](left: L, right: R) -> bool:
    return left > right


def _tentatively__ge__[L, R](left: L, right: R) -> bool:
    return left >= right
