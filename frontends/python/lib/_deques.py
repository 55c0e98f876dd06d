"""`collections.deque`."""

from __future__ import annotations

from typing import Never, final, overload

from _iterators import _Stepping
from _machine import Ptr, allocate, unsigned_less, wrapping_add, wrapping_subtract
from _objects import _allocate, _matches
from _protocols import _Iterable


@final
class deque[T]:
    # A ring, whose capacity is zero or a power of two.
    _items: Ptr[T]
    _capacity: int
    _head: int
    _length: int
    # The greatest length, or -1.
    _limit: int
    # Counts the changes that end an iteration.
    _version: int

    @property
    def maxlen(self) -> int | None:
        return None if self._limit < 0 else self._limit

    def _is_mutable_sequence_(self) -> None:
        pass

    def _is_sequence_(self) -> None:
        pass

    def _place(self, index: int) -> int:
        return wrapping_add(self._head, index) & wrapping_subtract(self._capacity, 1)

    def _checked(self, index: int) -> int:
        if index < 0:
            index = wrapping_add(index, self._length)
        if not unsigned_less(index, self._length):
            raise IndexError("deque index out of range")
        return index

    def _grow(self) -> None:
        capacity = max(2 * self._capacity, 8)
        items: Ptr[T] = allocate(capacity)
        for index in range(self._length):
            items[index] = self._items[self._place(index)]
        self._items, self._capacity, self._head = items, capacity, 0

    def _count_change(self, growth: int) -> None:
        self._length, self._version = wrapping_add(self._length, growth), wrapping_add(self._version, 1)

    def _take(self, index: int) -> T:
        place = self._place(index)
        item = self._items[place]
        self._items._clear(place)
        self._count_change(-1)
        return item

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def __getitem__(self, index: int, /) -> T:
        return self._items[self._place(self._checked(index))]

    def __setitem__(self, index: int, item: T, /) -> None:
        self._items[self._place(self._checked(index))] = item

    def __delitem__(self, index: int, /) -> None:
        index = self._checked(index)
        self.rotate(-index)
        self.popleft()
        self.rotate(index)

    def append(self, item: T, /) -> None:
        if self._length == self._limit:
            if self._limit == 0:
                return
            self.popleft()
        if self._length == self._capacity:
            self._grow()
        self._items[self._place(self._length)] = item
        self._count_change(1)

    def appendleft(self, item: T, /) -> None:
        if self._length == self._limit:
            if self._limit == 0:
                return
            self.pop()
        if self._length == self._capacity:
            self._grow()
        self._head = self._place(-1)
        self._items[self._head] = item
        self._count_change(1)

    def pop(self) -> T:
        if self._length == 0:
            raise IndexError("pop from an empty deque")
        return self._take(wrapping_subtract(self._length, 1))

    def popleft(self) -> T:
        if self._length == 0:
            raise IndexError("pop from an empty deque")
        item = self._take(0)
        self._head = self._place(1)
        return item

    def extend(self, items: _Iterable[T], /) -> None:
        if items is self:
            self.extend(list(self))
            return
        for item in items:
            self.append(item)

    def extendleft(self, items: _Iterable[T], /) -> None:
        if items is self:
            self.extendleft(list(self))
            return
        for item in items:
            self.appendleft(item)

    def insert(self, index: int, item: T, /) -> None:
        if self._length == self._limit:
            raise IndexError("deque already at its maximum size")
        index = min(self._bound(index), self._length)
        self.rotate(-index)
        self.appendleft(item)
        self.rotate(index)

    def remove[U: object](self, wanted: U, /) -> None:
        index = self._find(wanted, 0, self._length)
        if index < 0:
            raise ValueError(f"{wanted!r} is not in deque")
        del self[index]

    def clear(self) -> None:
        if self._length:
            self._items, self._capacity, self._head = allocate(0), 0, 0
            self._count_change(-self._length)

    def rotate(self, n: int = 1, /) -> None:
        """Moves items round whichever way is shorter."""
        items, length = self._items, self._length
        if length <= 1:
            return
        self._count_change(0)
        steps = n % length
        is_rightward = steps <= length // 2
        for _ in range(steps if is_rightward else length - steps):
            source = self._place(length - 1 if is_rightward else 0)
            item = items[source]
            items._clear(source)
            items[self._place(-1 if is_rightward else length)] = item
            self._head = self._place(-1 if is_rightward else 1)

    def reverse(self) -> None:
        items = self._items
        for index in range(self._length // 2):
            near, far = self._place(index), self._place(self._length - 1 - index)
            items[near], items[far] = items[far], items[near]
        self._count_change(0)

    def copy(self) -> deque[T]:
        return deque[T](self, self.maxlen)

    def __copy__(self) -> deque[T]:
        return self.copy()

    def _bound(self, index: int) -> int:
        return max(index + self._length, 0) if index < 0 else index

    def _find[U](self, wanted: U, start: int, stop: int) -> int:
        version = self._version
        for index in range(start, min(stop, self._length)):
            if _matches(self._items[self._place(index)], wanted):
                return index
            self._check_unchanged(version)
        return -1

    def _check_unchanged(self, version: int) -> None:
        if self._version != version:
            raise RuntimeError("deque mutated during iteration")

    def __contains__[U: object](self, wanted: U, /) -> bool:
        return self._find(wanted, 0, self._length) >= 0

    def index[U: object](self, wanted: U, start: int = 0, stop: int = 9223372036854775807, /) -> int:
        index = self._find(wanted, self._bound(start), self._bound(stop))
        if index < 0:
            raise ValueError(f"{wanted!r} is not in deque")
        return index

    def count[U: object](self, wanted: U, /) -> int:
        total = 0
        for item in self:
            total += _matches(item, wanted)
        return total

    def __iter__(self) -> _deque_iterator[T]:
        return _deque_iterator(self, 0, 1)

    def __reversed__(self) -> _deque_iterator[T]:
        return _deque_iterator(self, self._length - 1, -1)

    def __add__[U](self, other: deque[U], /) -> deque[T | U]:
        result = deque[T | U](self, self.maxlen)
        result.extend(other)
        return result

    def __iadd__(self, items: _Iterable[T], /) -> deque[T]:
        self.extend(items)
        return self

    def __mul__(self, count: int, /) -> deque[T]:
        return self.copy().__imul__(count)

    def __rmul__(self, count: int, /) -> deque[T]:
        return self * count

    def __imul__(self, count: int, /) -> deque[T]:
        items = list(self)
        if count <= 0:
            self.clear()
        elif items:
            # Copies beyond the limit would only push out equal ones.
            for _ in range(count - 1 if self._limit < 0 else min(count - 1, self._limit)):
                self.extend(items)
        return self

    def __eq__[U](self, other: deque[U], /) -> bool:
        return self._length == other._length and list(self) == list(other)

    def __lt__[U](self, other: deque[U], /) -> bool:
        return list(self) < list(other)

    def __le__[U](self, other: deque[U], /) -> bool:
        return list(self) <= list(other)

    def __gt__[U](self, other: deque[U], /) -> bool:
        return list(self) > list(other)

    def __ge__[U](self, other: deque[U], /) -> bool:
        return list(self) >= list(other)

    def __repr__(self) -> str:
        limit = "" if self._limit < 0 else f", maxlen={self._limit}"
        return f"deque({list(self)!r}{limit})"


@final
class _deque_iterator[T](_Stepping):
    _deque: deque[T]
    _next: int
    _direction: int
    _version: int

    def __init__(self, items: deque[T], first: int, direction: int) -> None:
        self._deque, self._next, self._direction, self._version = items, first, direction, items._version

    def _step_(self) -> tuple[T] | None:
        items, index = self._deque, self._next
        # Only a reversed iteration overlooks a change after its last item.
        if index < 0:
            return None
        items._check_unchanged(self._version)
        if index == items._length:
            return None
        self._next = wrapping_add(index, self._direction)
        return (items._items[items._place(index)],)


@overload
def _new_deque[T](*, maxlen: int | None = None) -> deque[T]:
    if maxlen is not None and maxlen < 0:
        raise ValueError("maxlen must be non-negative")
    items = _allocate(deque[T])
    items._limit = -1 if maxlen is None else maxlen
    return items


@overload
def _new_deque(*, maxlen: int | None = None) -> deque[Never]:
    return deque[Never](maxlen=maxlen)


@overload
def _new_deque[T](iterable: _Iterable[T], maxlen: int | None = None) -> deque[T]:
    items = deque[T](maxlen=maxlen)
    items.extend(iterable)
    return items
