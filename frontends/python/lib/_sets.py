"""`set` and `frozenset`. The table probes and grows as CPython's does, so numbers mostly come in the same order."""

from __future__ import annotations

from typing import Never, Self, cast, final, overload

from _compiler import Inferred
from _dicts import _next_slot
from _iterators import _Stepping
from _machine import Ptr, allocate, shift_left, unsigned_shift_right, wrapping_add, wrapping_multiply
from _objects import _allocate, _matches
from _protocols import _Iterable, _Sized
from _set_protocols import _AbstractSet


class _Table[T]:
    # All zero in an empty one. A slot's mark is the complement of its hash, or zero if it was never used.
    _marks_: Ptr[int]
    _is_live_: Ptr[bool]
    _keys_: Ptr[T]
    _size_: int
    _filled_: int
    _length_: int
    _finger_: int
    # Counts the changes, which comparing keys may cause.
    _version_: int

    def _probe(self, key: object, code: int) -> int:
        """The slot that has a key, or else the complement of the one to put it in."""
        mask, version, free = self._size_ - 1, self._version_, -1
        start, rest = code & mask, code
        while True:
            for slot in range(start, start + (10 if start + 9 <= mask else 1)):
                if self._marks_[slot] == 0:
                    return ~(slot if free < 0 else free)
                if not self._is_live_[slot]:
                    free = slot
                elif self._marks_[slot] == ~code:
                    is_found = _matches(self._keys_[slot], key)
                    if self._version_ != version:
                        return self._probe(key, code)
                    if is_found:
                        return slot
            rest = unsigned_shift_right(rest, 5)
            start = _next_slot(start, rest) & mask

    def _is_set_(self) -> None:
        pass

    def _find(self, key: object) -> int:
        if isinstance(key, set):
            return self._find(frozenset(key))
        code = hash(key)
        return self._probe(key, code) if self._length_ else -1

    def _add(self, key: T) -> None:
        code = hash(key)
        if self._size_ == 0:
            self._resize(0)
        slot = ~self._probe(key, code)
        if slot >= 0:
            self._put(slot, ~code, key)
            if self._filled_ * 5 >= (self._size_ - 1) * 3:
                self._resize(self._length_ * (2 if self._length_ > 50000 else 4))

    def _put(self, slot: int, mark: int, key: T) -> None:
        self._filled_ += self._marks_[slot] == 0
        self._marks_[slot], self._is_live_[slot], self._keys_[slot] = mark, True, key
        self._length_ += 1
        self._version_ += 1

    def _resize(self, least: int) -> None:
        marks, is_live, keys, count, size = self._marks_, self._is_live_, self._keys_, self._size_, 8
        while size <= least:
            size *= 2
        self._marks_, self._is_live_, self._keys_ = allocate(size), allocate(size), allocate(size)
        self._size_, self._filled_, self._length_ = size, 0, 0
        self._version_ += 1
        for slot in range(count):
            if is_live[slot]:
                self._put(self._unused_slot(~marks[slot]), marks[slot], keys[slot])

    def _unused_slot(self, code: int) -> int:
        mask = self._size_ - 1
        start = code & mask
        while True:
            for slot in range(start, start + (10 if start + 9 <= mask else 1)):
                if self._marks_[slot] == 0:
                    return slot
            code = unsigned_shift_right(code, 5)
            start = _next_slot(start, code) & mask

    def _discard(self, key: object) -> bool:
        slot = self._find(key)
        if slot >= 0:
            self._vacate(slot)
        return slot >= 0

    def _vacate(self, slot: int) -> None:
        self._is_live_[slot] = False
        self._keys_._clear(slot)
        self._length_ -= 1
        self._version_ += 1

    def _add_all(self, keys: _Iterable[T]) -> None:
        count = _length_if_set(keys)
        if count >= 0 and (self._filled_ + count) * 5 >= (self._size_ - 1) * 3:
            self._resize((self._length_ + count) * 2)
        for key in keys:
            self._add(key)

    def _toggle_all(self, keys: _Iterable[T]) -> None:
        for key in list(set(keys)):
            if not self._discard(key):
                self._add(key)

    def __len__(self) -> int:
        return self._length_

    def __bool__(self) -> bool:
        return self._length_ != 0

    def __contains__[U: object](self, key: U, /) -> bool:
        return self._find(key) >= 0

    def __iter__(self) -> _set_iterator[T]:
        return _set_iterator(self)

    def copy(self) -> Self:
        result = type(self)._allocate_()
        result._add_all(self)
        return result

    def intersection(self, *others: object) -> Self:
        result = self
        for other in others:
            result = result._shared_with(other)
        return self.copy() if result is self else result

    def _shared_with[U](self, other: _Iterable[U]) -> Self:
        """Goes through the smaller set, which also decides the order of the result."""
        result = type(self)._allocate_()
        if _length_if_set(other) > self._length_:
            for own in self:
                if own in other:
                    result._add(own)
            return result
        for key in other:
            slot = self._find(key)
            if slot >= 0:
                result._add(self._preferred(key, slot))
        return result

    @overload
    def _preferred(self, key: T, slot: int) -> T:
        """Of two equal keys, such as `1` and `1.0`, an intersection has the other set's if its type allows."""
        return key

    @overload
    def _preferred[U](self, key: U, slot: int) -> T:
        return self._keys_[slot]

    def difference(self, *others: object) -> Self:
        result = self.copy()
        for other in others:
            for key in other:
                result._discard(key)
        return result

    def issubset[U](self, other: _Iterable[U], /) -> bool:
        return self <= set(other)

    def issuperset[U](self, other: _Iterable[U], /) -> bool:
        for key in other:
            if key not in self:
                return False
        return True

    def isdisjoint[U](self, other: _Iterable[U], /) -> bool:
        if _length_if_set(other) > self._length_:
            return not any(own in other for own in self)
        return not any(key in self for key in other)

    # A set of another kind on the right decides what the result is.
    def __or__[U](self: Self, other: _AbstractSet[U], /) -> Inferred:
        return self.union(other) if isinstance(other, _Table) else other.__ror__(self)

    def __and__[U](self: Self, other: _AbstractSet[U], /) -> Inferred:
        return self._shared_with(other) if isinstance(other, _Table) else other.__rand__(self)

    def __xor__[U](self: Self, other: _AbstractSet[U], /) -> Inferred:
        return self.symmetric_difference(other) if isinstance(other, _Table) else other.__rxor__(self)

    def __sub__[U](self: Self, other: _AbstractSet[U], /) -> Inferred:
        if not isinstance(other, _Table):
            return other.__rsub__(self)
        if self._length_ >> 2 > other._length_:
            return self.difference(other)
        result = type(self)._allocate_()
        for key in self:
            if key not in other:
                result._add(key)
        return result

    def __le__[U](self, other: _AbstractSet[U], /) -> bool:
        if self._length_ > len(other):
            return False
        for key in self:
            if key not in other:
                return False
        return True

    def __lt__[U](self, other: _AbstractSet[U], /) -> bool:
        return self._length_ < len(other) and self <= other

    def __ge__[U](self, other: _AbstractSet[U], /) -> bool:
        return self._length_ >= len(other) and self.issuperset(other)

    def __gt__[U](self, other: _AbstractSet[U], /) -> bool:
        return self._length_ > len(other) and self.issuperset(other)

    def __eq__[U](self, other: _Table[U], /) -> bool:
        return self._length_ == other._length_ and other.issuperset(self)

    def _listing(self) -> str:
        return "{" + ", ".join([repr(key) for key in self]) + "}"


def _length_if_set[T](items: _Iterable[T]) -> int:
    # Where the items are of any type, the first test does not narrow the type.
    return len(items) if isinstance(items, _Table) and isinstance(items, _Sized) else -1


@final
class set[T](_Table[T]):
    @overload
    def union(self) -> set[T]:
        return self.copy()

    @overload
    def union[U](self, *others: _Iterable[U]) -> set[T | U]:
        result = set[T | U](self)
        for other in others:
            result._add_all(other)
        return result

    def symmetric_difference[U](self, other: _Iterable[U], /) -> set[T | U]:
        result = set[T | U](other)
        result._toggle_all(self)
        return result

    def add(self, item: T, /) -> None:
        self._add(item)

    def discard(self, item: object, /) -> None:
        self._discard(item)

    def remove[U: object](self, item: U, /) -> None:
        if not self._discard(item):
            raise KeyError(item)

    def pop(self) -> T:
        if self._length_ == 0:
            raise KeyError("pop from an empty set")
        slot = self._finger_ & (self._size_ - 1)
        while not self._is_live_[slot]:
            slot = (slot + 1) & (self._size_ - 1)
        key, self._finger_ = self._keys_[slot], slot + 1
        self._vacate(slot)
        return key

    def clear(self) -> None:
        self._size_ = 0
        self._resize(0)

    def update(self, *others: object) -> None:
        for other in others:
            self._add_all(other)

    def intersection_update(self, *others: object) -> None:
        kept = self.intersection(*others)
        self.clear()
        self._add_all(kept)

    def difference_update(self, *others: object) -> None:
        for other in others:
            for key in list(other):
                self._discard(key)

    def symmetric_difference_update(self, other: _Iterable[T], /) -> None:
        self._toggle_all(other)

    # With a set of another kind, these make a new set, as in CPython.
    def __ior__[U](self, other: _AbstractSet[U], /) -> set[T]:
        if not isinstance(other, _Table):
            return cast(set[T], self | other)
        self._add_all(other)
        return self

    def __iand__[U](self, other: _AbstractSet[U], /) -> set[T]:
        if not isinstance(other, _Table):
            return cast(set[T], self & other)
        self.intersection_update(other)
        return self

    def __isub__[U](self, other: _AbstractSet[U], /) -> set[T]:
        if not isinstance(other, _Table):
            return cast(set[T], self - other)
        self.difference_update(other)
        return self

    def __ixor__[U](self, other: _AbstractSet[U], /) -> set[T]:
        if not isinstance(other, _Table):
            return cast(set[T], self ^ other)
        self._toggle_all(other)
        return self

    def __repr__(self) -> str:
        return self._listing() if self else "set()"


@final
class frozenset[T](_Table[T]):
    @overload
    def union(self) -> frozenset[T]:
        return self.copy()

    @overload
    def union[U](self, *others: _Iterable[U]) -> frozenset[T | U]:
        result = frozenset[T | U](self)
        for other in others:
            result._add_all(other)
        return result

    def symmetric_difference[U](self, other: _Iterable[U], /) -> frozenset[T | U]:
        result = frozenset[T | U](other)
        result._toggle_all(self)
        return result

    def __hash__(self) -> int:
        """The order of the keys must not matter, so each is scrambled by itself."""
        code = wrapping_multiply(self._length_ + 1, 1927868237)
        for key in self:
            own = hash(key)
            code ^= wrapping_multiply(own ^ shift_left(own, 16) ^ 89869747, 3644798167)
        code ^= unsigned_shift_right(code, 11) ^ unsigned_shift_right(code, 25)
        return wrapping_add(wrapping_multiply(code, 69069), 907133923)

    def __repr__(self) -> str:
        return f"frozenset({self._listing() if self else ''})"


@final
class _set_iterator[T](_Stepping):
    _table: _Table[T]
    _next: int
    _length: int

    def __init__(self, table: _Table[T]) -> None:
        self._table, self._length = table, table._length_

    def _step_(self) -> tuple[T] | None:
        table = self._table
        if self._next >= 0 and table._length_ != self._length:
            raise RuntimeError("Set changed size during iteration")
        while 0 <= self._next < table._size_:
            self._next += 1
            if table._is_live_[self._next - 1]:
                return (table._keys_[self._next - 1],)
        self._next = -1
        return None


@overload
def _new_set[T]() -> set[T]:
    return _allocate(set[T])


@overload
def _new_set() -> set[Never]:
    return _allocate(set[Never])


@overload
def _new_set[T](iterable: _Iterable[T], /) -> set[T]:
    keys = set[T]()
    keys._add_all(iterable)
    return keys


@overload
def _new_frozenset[T]() -> frozenset[T]:
    return _allocate(frozenset[T])


@overload
def _new_frozenset() -> frozenset[Never]:
    return _allocate(frozenset[Never])


@overload
def _new_frozenset[T](iterable: _Iterable[T], /) -> frozenset[T]:
    keys = frozenset[T]()
    keys._add_all(iterable)
    return keys
