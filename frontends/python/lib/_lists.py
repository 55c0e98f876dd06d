"""`list`."""

from __future__ import annotations

from typing import Never, final, overload

from _iterators import _counted, _counted_down
from _machine import Ptr, allocate, copy_items, shift_right, unsigned_less, wrapping_add
from _objects import _matches
from _protocols import _Iterable, _Iterator
from _ranges import _slice_places
from _sorting import sorted_copy


@final
class list[T]:
    # All zero in an empty list, which therefore needs no constructor.
    _items: Ptr[T]
    _length: int
    _capacity: int

    def _is_mutable_sequence_(self) -> None:
        pass

    def __init__(self, iterable: _Iterable[T] = (), /) -> None:
        """For the program's subclasses. `list(...)` itself is `_new_list`."""
        self.clear()
        self.extend(iterable)

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def _place(self, index: int, complaint: str) -> int:
        # The usual index takes one test.
        if unsigned_less(index, self._length):
            return index
        # Without a branch on the sign, LLVM spends no register of the loop around it on this path.
        place = wrapping_add(index, self._length & shift_right(index, 63))
        if not unsigned_less(place, self._length):
            raise IndexError(complaint)
        return place

    def __getitem__(self, index: int, /) -> T:
        place = self._place(index, "list index out of range")
        return self._items[place]

    def __setitem__(self, index: int, item: T, /) -> None:
        place = self._place(index, "list assignment index out of range")
        self._items[place] = item

    def _address_(self, index: int) -> Ptr[T]:
        place = self._place(index, "list index out of range")
        return self._items + place

    def _has_item(self, index: int) -> bool:
        return index < self._length

    def _item(self, index: int) -> T:
        return self._items[index]

    def __iter__(self) -> _Iterator[T]:
        return _counted(self)

    def __reversed__(self) -> _Iterator[T]:
        return _counted_down(self, self._length)

    def __delitem__(self, index: int, /) -> None:
        self.pop(self._place(index, "list assignment index out of range"))

    def _slice(self, start: int | None, stop: int | None, step: int | None) -> list[T]:
        places = _slice_places(self._length, start, stop, step)
        if places._step == 1:
            return self._run_of(places._start, len(places))
        result: list[T] = []
        result._reserve(len(places))
        for place in places:
            result._push(self._items[place])
        return result

    def _set_slice(
        self, start: int | None, stop: int | None, step: int | None, iterable: _Iterable[T]
    ) -> None:
        items: list[T] = []
        items.extend(iterable)
        places = _slice_places(self._length, start, stop, step)
        if step is None or step == 1:
            self._splice(places._start, len(places), items)
            return
        if len(items) != len(places):
            raise ValueError(
                f"attempt to assign sequence of size {len(items)} to extended slice of size {len(places)}"
            )
        for index in range(len(items)):
            self._items[places[index]] = items[index]

    def _splice(self, start: int, count: int, items: list[T]) -> None:
        """Replaces `count` items by those of another list."""
        length = self._length - count + items._length
        if length > self._capacity:
            self._reserve(max(length, 2 * self._capacity))
        if count != items._length:
            end = start + count
            copy_items(self._items + start + items._length, self._items + end, self._length - end)
        copy_items(self._items + start, items._items, items._length)
        self._truncate(length)

    def _delete_slice(self, start: int | None, stop: int | None, step: int | None) -> None:
        places, kept = _slice_places(self._length, start, stop, step), 0
        if places._step == 1:
            self._splice(places._start, len(places), [])
            return
        for index in range(self._length):
            if index not in places:
                self._items[kept] = self._items[index]
                kept += 1
        self._truncate(kept)

    def _truncate(self, length: int) -> None:
        for index in range(length, self._length):
            self._items._clear(index)
        self._length = length

    def sort(self, *, key: object = None, reverse: int = 0) -> None:
        """As in CPython, the list looks empty while it is being sorted."""
        items, length, capacity = self._items, self._length, self._capacity
        self._length, self._capacity = 0, 0
        try:
            items, capacity = sorted_copy(items, length, key, reverse != 0), length
        finally:
            is_changed = self._capacity != 0
            self._items, self._length, self._capacity = items, length, capacity
        if is_changed:
            raise ValueError("list modified during sort")

    def _reserve(self, capacity: int) -> None:
        """Moves the items to a block of this capacity, which is at least their number."""
        items: Ptr[T] = allocate(capacity)
        copy_items(items, self._items, self._length)
        self._items = items
        self._capacity = capacity

    def _push(self, item: T) -> None:
        """Appends to a list that has room."""
        length = self._length
        self._items[length], self._length = item, wrapping_add(length, 1)

    def append(self, item: T, /) -> None:
        if self._length == self._capacity:
            self._reserve(wrapping_add(wrapping_add(self._capacity, self._capacity), 4))
        self._push(item)

    def extend(self, items: _Iterable[T], /) -> None:
        if items is self:
            self.extend(self.copy())
            return
        for item in items:
            self.append(item)

    def insert(self, index: int, item: T, /) -> None:
        index = max(index + self._length, 0) if index < 0 else min(index, self._length)
        self.append(item)
        copy_items(self._items + index + 1, self._items + index, self._length - 1 - index)
        self._items[index] = item

    def pop(self, index: int = -1, /) -> T:
        items, last = self._items, wrapping_add(self._length, -1)
        if last < 0:
            raise IndexError("pop from empty list")
        if index == -1:
            item = items[last]
        else:
            place = self._place(index, "pop index out of range")
            item = items[place]
            copy_items(items + place, items + place + 1, last - place)
        items._clear(last)
        self._length = last
        return item

    def remove[U: object](self, wanted: U, /) -> None:
        index = self._find(wanted)
        if index < 0:
            raise ValueError("list.remove(x): x not in list")
        # The comparison may have shortened the list.
        if index < self._length:
            self.pop(index)

    def clear(self) -> None:
        self._length = 0
        self._reserve(0)

    def reverse(self) -> None:
        items, last = self._items, self._length - 1
        for index in range(self._length // 2):
            items[index], items[last - index] = items[last - index], items[index]

    def copy(self) -> list[T]:
        return self._run_of(0, self._length)

    def _run_of(self, start: int, count: int) -> list[T]:
        result: list[T] = []
        result._reserve(count)
        copy_items(result._items, self._items + start, count)
        result._length = count
        return result

    def _find[U](self, wanted: U, index: int = 0, stop: int = 9223372036854775807) -> int:
        while index < stop and index < self._length:
            if _matches(self._items[index], wanted):
                return index
            index += 1
        return -1

    def __contains__[U: object](self, wanted: U, /) -> bool:
        return self._find(wanted) >= 0

    def index[U: object](self, wanted: U, start: int = 0, stop: int = 9223372036854775807, /) -> int:
        index = self._find(wanted, self._bound(start), self._bound(stop))
        if index < 0:
            raise ValueError(f"{wanted!r} is not in list")
        return index

    def _bound(self, index: int) -> int:
        return max(index + self._length, 0) if index < 0 else index

    def count[U: object](self, wanted: U, /) -> int:
        total = 0
        for item in self:
            total += _matches(item, wanted)
        return total

    def __add__[U](self, other: list[U], /) -> list[T | U]:
        result: list[T | U] = []
        result._reserve(self._length + other._length)
        for item in self:
            result._push(item)
        for item in other:
            result._push(item)
        return result

    def __iadd__(self, items: _Iterable[T], /) -> list[T]:
        self.extend(items)
        return self

    def __mul__(self, count: int, /) -> list[T]:
        result: list[T] = []
        if count > 0 and self._length > 0:
            length = self._length * count
            result._items, result._length, result._capacity = allocate(length), length, length
            if self._length == 1:
                item = self._items[0]
                for index in range(length):
                    result._items[index] = item
            else:
                for index in range(count):
                    copy_items(result._items + index * self._length, self._items, self._length)
        return result

    def __rmul__(self, count: int, /) -> list[T]:
        return self * count

    def __imul__(self, count: int, /) -> list[T]:
        result = self * count
        self._items, self._length, self._capacity = result._items, result._length, result._capacity
        return self

    def _first_difference[U](self, other: list[U]) -> int:
        """Where the lists first differ, or -1 if one is the start of the other."""
        index = 0
        while index < self._length and index < other._length:
            if not _matches(self._items[index], other._items[index]):
                # The comparison may have shortened either list.
                return index if index < self._length and index < other._length else -1
            index += 1
        return -1

    def __eq__[U](self, other: list[U], /) -> bool:
        if self._length != other._length:
            return False
        return self._first_difference(other) < 0 and self._length == other._length

    def __lt__[U](self, other: list[U], /) -> bool:
        index = self._first_difference(other)
        return self._length < other._length if index < 0 else self[index] < other[index]

    def __le__[U](self, other: list[U], /) -> bool:
        index = self._first_difference(other)
        return self._length <= other._length if index < 0 else self[index] <= other[index]

    def __gt__[U](self, other: list[U], /) -> bool:
        index = self._first_difference(other)
        return self._length > other._length if index < 0 else self[index] > other[index]

    def __ge__[U](self, other: list[U], /) -> bool:
        index = self._first_difference(other)
        return self._length >= other._length if index < 0 else self[index] >= other[index]

    def __repr__(self) -> str:
        parts: list[str] = []
        for item in self:
            parts.append(repr(item))
        return f"[{', '.join(parts)}]"


@overload
def _new_list[T]() -> list[T]:
    return []


@overload
def _new_list() -> list[Never]:
    return []


@overload
def _new_list[T](iterable: _Iterable[T], /) -> list[T]:
    items: list[T] = []
    items.extend(iterable)
    return items
