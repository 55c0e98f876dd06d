"""`dict`: entries in the order of their insertion, and an open hash table of their numbers."""

from __future__ import annotations

from typing import Never, Self, final, overload

from _compiler import has_method
from _iterators import _Stepping
from _machine import Ptr, allocate, unsigned_shift_right, wrapping_add, wrapping_multiply, wrapping_subtract
from _mapping_protocols import _ItemsView, _KeysView, _Mapping, _ValuesView
from _objects import _matches
from _protocols import _Iterable, _Sequence


@final
class dict[K, V]:
    """The classes of `collections` override private methods off the usual paths, so those stay direct calls."""

    # All zero in an empty dictionary. An entry that was deleted has the hash -1, which no key has.
    _hashes: Ptr[int]
    _keys: Ptr[K]
    _values: Ptr[V]
    # No entry before this one is live.
    _first: int
    _used: int
    _capacity: int
    _length: int
    # Each slot has an entry's number plus one, or zero.
    _slots: Ptr[int]
    _mask: int
    # Counts the times that entries have moved or gone, which comparing keys may cause.
    _version: int

    def _find(self, key: object, code: int = -1) -> tuple[int, int]:
        """The number of the entry for a key, or -1, and the key's hash.

        One call does both, so that the optimiser can see that `d[k] = d.get(k, 0) + 1` needs only one.
        """
        if code == -1:
            code = hash(key)
        if self._length == 0:
            return -1, code
        slot, rest, version = code & self._mask, code, self._version
        while self._slots[slot] != 0:
            entry = wrapping_subtract(self._slots[slot], 1)
            if self._hashes[entry] == code:
                is_found = _matches(self._keys[entry], key)
                if self._version != version:
                    return self._find(key, code)
                if is_found:
                    return entry, code
            rest = unsigned_shift_right(rest, 5)
            slot = _next_slot(slot, rest) & self._mask
        return -1, code

    def _append(self, key: K, code: int, value: V) -> None:
        """Adds an entry for a key that has none."""
        if self._used == self._capacity:
            self._rebuild()
        self._used = wrapping_add(self._used, 1)
        self._fill(wrapping_subtract(self._used, 1), key, code, value)

    def _fill(self, entry: int, key: K, code: int, value: V) -> None:
        slot, rest = code & self._mask, code
        while self._slots[slot] != 0:
            rest = unsigned_shift_right(rest, 5)
            slot = _next_slot(slot, rest) & self._mask
        self._hashes[entry], self._keys[entry], self._values[entry] = code, key, value
        self._slots[slot] = wrapping_add(entry, 1)
        self._length = wrapping_add(self._length, 1)

    def _rebuild(self, gap: int = 0) -> None:
        """Closes the holes, and leaves room for `gap` entries before the first."""
        hashes, keys, values, used, size = self._hashes, self._keys, self._values, self._used, 8
        while size < 3 * (self._length + gap):
            size *= 2
        self._capacity, self._mask = size * 2 // 3, size - 1
        self._slots, self._hashes = allocate(size), allocate(self._capacity)
        self._keys, self._values = allocate(self._capacity), allocate(self._capacity)
        self._first, self._used, self._length = gap, gap, 0
        self._version += 1
        for entry in range(gap):
            self._hashes[entry] = -1
        for entry in range(used):
            if hashes[entry] != -1:
                self._append(keys[entry], hashes[entry], values[entry])

    def _remove(self, entry: int) -> V:
        value = self._values[entry]
        self._hashes[entry] = -1
        self._keys._clear(entry)
        self._values._clear(entry)
        self._length -= 1
        self._version += 1
        # Taking the oldest key again and again must not search ever more holes.
        while self._first < self._used and self._hashes[self._first] == -1:
            self._first = wrapping_add(self._first, 1)
        return value

    def __init__(self, /, *entries: object, **named: object) -> None:
        """For the program's subclasses. `dict(...)` itself is `_new_dict`."""
        self.update(*entries, **named)

    def _missing(self, key: K) -> V:
        if has_method(self, "__missing__"):
            return self.__missing__(key)
        raise KeyError(key)

    def _delete_missing(self, key: K) -> None:
        raise KeyError(key)

    def _view_prefix(self) -> str:
        return ""

    def _check_iteration(self, length: int, remaining: int) -> bool:
        """Whether an iteration goes on, now that the entries have changed since it started at `length`."""
        if self._length != length:
            raise RuntimeError("dictionary changed size during iteration")
        return True

    def _copy_entries[L, W](self, source: dict[L, W]) -> None:
        """Fills an empty dictionary."""
        for entry in range(source._first, source._used):
            if source._hashes[entry] != -1:
                self._append(source._keys[entry], source._hashes[entry], source._values[entry])

    @overload
    def _assign_all[L, W](self, entries: dict[L, W]) -> None:
        for key, value in entries.items():
            self[key] = value

    @overload
    def _assign_all[Entries](self, entries: Entries) -> None:
        if has_method(entries, "keys"):
            for key in entries.keys():
                self[key] = entries[key]
        else:
            for key, value in entries:
                self[key] = value

    def _is_mapping_(self) -> None:
        pass

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def __contains__[U: object](self, key: U, /) -> bool:
        return self._find(key)[0] >= 0

    def __getitem__(self, key: K, /) -> V:
        entry = self._find(key)[0]
        return self._missing(key) if entry < 0 else self._values[entry]

    def __setitem__(self, key: K, value: V, /) -> None:
        entry, code = self._find(key)
        if entry < 0:
            self._append(key, code, value)
        else:
            self._values[entry] = value

    def __delitem__(self, key: K, /) -> None:
        entry = self._find(key)[0]
        if entry < 0:
            self._delete_missing(key)
        else:
            self._remove(entry)

    @overload
    def get(self, key: object, /) -> V | None:
        entry = self._find(key)[0]
        return None if entry < 0 else self._values[entry]

    @overload
    def get(self, key: object, default: V, /) -> V:
        entry = self._find(key)[0]
        return default if entry < 0 else self._values[entry]

    @overload
    def get[D](self, key: object, default: D, /) -> V | D:
        entry = self._find(key)[0]
        return default if entry < 0 else self._values[entry]

    @overload
    def setdefault(self, key: K, /) -> V:
        return self.setdefault(key, None)

    @overload
    def setdefault(self, key: K, value: V, /) -> V:
        entry, code = self._find(key)
        if entry >= 0:
            return self._values[entry]
        self._append(key, code, value)
        return value

    @overload
    def pop(self, key: K, /) -> V:
        entry = self._find(key)[0]
        if entry < 0:
            raise KeyError(key)
        return self._remove(entry)

    @overload
    def pop(self, key: object, default: V, /) -> V:
        entry = self._find(key)[0]
        return default if entry < 0 else self._remove(entry)

    @overload
    def pop[D](self, key: object, default: D, /) -> V | D:
        entry = self._find(key)[0]
        return default if entry < 0 else self._remove(entry)

    def popitem(self) -> tuple[K, V]:
        if self._length == 0:
            raise KeyError("popitem(): dictionary is empty")
        entry = self._last()
        key = self._keys[entry]
        return key, self._remove(entry)

    def _last(self) -> int:
        """The number of the newest entry, of which there must be one."""
        # The slots of the entries that are given up stay taken, so the capacity shrinks with them.
        while self._hashes[self._used - 1] == -1:
            self._used, self._capacity = self._used - 1, self._capacity - 1
        return self._used - 1

    def clear(self) -> None:
        self._used = self._length = 0
        self._rebuild()

    def copy(self) -> dict[K, V]:
        result: dict[K, V] = {}
        result._copy_entries(self)
        return result

    @overload
    def update(self, entries: dict[K, V], /) -> None:
        self._assign_all(entries)

    @overload
    def update[Entries](self, entries: Entries, /) -> None:
        self._assign_all(entries)

    @overload
    def update(self, /) -> None:
        pass

    @overload
    def update(self, /, **named: V) -> None:
        self.update(named)

    @overload
    def update[Entries](self, entries: Entries, /, **named: V) -> None:
        self.update(entries)
        self.update(named)

    @staticmethod
    def fromkeys[T, U](keys: _Iterable[T], value: U = None, /) -> dict[T, U]:
        return {key: value for key in keys}

    def __or__[L, W](self, other: dict[L, W], /) -> dict[K | L, V | W]:
        return self._joined(other)

    def _joined[L, W](self, other: dict[L, W]) -> dict[K | L, V | W]:
        return other._joined_after(self)

    def _joined_after[L, W](self, earlier: dict[L, W]) -> dict[K | L, V | W]:
        """A subclass on the right of `|` decides the class of the result, if the left is plain."""
        result: dict[K | L, V | W] = {}
        result._copy_entries(earlier)
        result._assign_all(self)
        return result

    def __ior__[Entries](self, entries: Entries, /) -> Self:
        self._join(entries)
        return self

    def _join[Entries](self, entries: Entries) -> None:
        self._assign_all(entries)

    def __eq__[L, W](self, other: dict[L, W], /) -> bool:
        return self._equals(other)

    def _equals[L, W](self, other: dict[L, W]) -> bool:
        return self._has_entries_of(other)

    def _has_entries_of[L, W](self, other: dict[L, W]) -> bool:
        if self._length != other._length:
            return False
        for key, value in self.items():
            entry = other._find(key)[0]
            if entry < 0 or not _matches(value, other._values[entry]):
                return False
        return True

    def __iter__(self) -> _dict_keyiterator[K, V]:
        return _dict_keyiterator(self, self._first, 1)

    def __reversed__(self) -> _dict_keyiterator[K, V]:
        return _dict_keyiterator(self, self._used - 1, -1)

    def keys(self) -> _dict_keys[K, V]:
        return _dict_keys(self)

    def values(self) -> _dict_values[K, V]:
        return _dict_values(self)

    def items(self) -> _dict_items[K, V]:
        return _dict_items(self)

    def __repr__(self) -> str:
        return self._listing()

    def _listing(self) -> str:
        return "{" + ", ".join([f"{key!r}: {value!r}" for key, value in self.items()]) + "}"


def _next_slot(slot: int, rest: int) -> int:
    """All bits of the hash come into play in turn, and once they are used up, all slots are visited."""
    return wrapping_add(wrapping_multiply(slot, 5), wrapping_add(rest, 1))


class _EntryIterator[K, V](_Stepping):
    _dict_: dict[K, V]
    _next_: int
    _direction_: int
    _length_: int
    _remaining_: int
    _version_: int

    def __init__(self, entries: dict[K, V], first: int, direction: int) -> None:
        self._dict_, self._next_, self._direction_ = entries, first, direction
        self._length_ = self._remaining_ = entries._length
        self._version_ = entries._version

    def _advance(self) -> int:
        """The number of the next entry, or -1."""
        entries, entry = self._dict_, self._next_
        is_changed = entries._length != self._length_ or entries._version != self._version_
        if is_changed and entry >= 0 and not entries._check_iteration(self._length_, self._remaining_):
            entry = -1
        while 0 <= entry < entries._used:
            self._next_ = wrapping_add(entry, self._direction_)
            if entries._hashes[entry] != -1:
                if self._remaining_ == 0:
                    raise RuntimeError("dictionary keys changed during iteration")
                self._remaining_ = wrapping_subtract(self._remaining_, 1)
                return entry
            entry = self._next_
        self._next_ = -1
        return -1


@final
class _dict_keyiterator[K, V](_EntryIterator[K, V]):
    def _step_(self) -> tuple[K] | None:
        entry = self._advance()
        return None if entry < 0 else (self._dict_._keys[entry],)


@final
class _dict_valueiterator[K, V](_EntryIterator[K, V]):
    def _step_(self) -> tuple[V] | None:
        entry = self._advance()
        return None if entry < 0 else (self._dict_._values[entry],)


@final
class _dict_itemiterator[K, V](_EntryIterator[K, V]):
    def _step_(self) -> tuple[tuple[K, V]] | None:
        entry = self._advance()
        return None if entry < 0 else ((self._dict_._keys[entry], self._dict_._values[entry]),)


class _View[K, V]:
    _dict_: dict[K, V]

    def __init__(self, entries: dict[K, V]) -> None:
        self._dict_ = entries

    def __len__(self) -> int:
        return self._dict_._length

    def __repr__(self: Self) -> str:
        return f"{self._dict_._view_prefix()}{type(self).__name__}({list(self)!r})"


@final
class _dict_keys[K, V](_View[K, V], _KeysView[K]):
    def __iter__(self) -> _dict_keyiterator[K, V]:
        return self._dict_.__iter__()

    def __reversed__(self) -> _dict_keyiterator[K, V]:
        return self._dict_.__reversed__()

    def __contains__(self, key: object, /) -> bool:
        return key in self._dict_


@final
class _dict_values[K, V](_View[K, V], _ValuesView[V]):
    def __iter__(self) -> _dict_valueiterator[K, V]:
        return _dict_valueiterator(self._dict_, self._dict_._first, 1)

    def __reversed__(self) -> _dict_valueiterator[K, V]:
        return _dict_valueiterator(self._dict_, self._dict_._used - 1, -1)


@final
class _dict_items[K, V](_View[K, V], _ItemsView[K, V]):
    def __iter__(self) -> _dict_itemiterator[K, V]:
        return _dict_itemiterator(self._dict_, self._dict_._first, 1)

    def __reversed__(self) -> _dict_itemiterator[K, V]:
        return _dict_itemiterator(self._dict_, self._dict_._used - 1, -1)

    def __contains__[T: object](self, item: T, /) -> bool:
        if not isinstance(item, tuple) or len(item) != 2:
            return False
        key, value = item
        entry = self._dict_._find(key)[0]
        return entry >= 0 and _matches(self._dict_._values[entry], value)


@overload
def _new_dict[K, V]() -> dict[K, V]:
    return {}


@overload
def _new_dict() -> dict[Never, Never]:
    return {}


@overload
def _new_dict[K, V](entries: dict[K, V], /) -> dict[K, V]:
    result: dict[K, V] = {}
    result._copy_entries(entries)
    return result


@overload
def _new_dict[K, V](entries: _Mapping[K, V], /) -> dict[K, V]:
    result: dict[K, V] = {}
    result._assign_all(entries)
    return result


@overload
def _new_dict[K, V](pairs: _Iterable[tuple[K, V]], /) -> dict[K, V]:
    result: dict[K, V] = {}
    result._assign_all(pairs)
    return result


@overload
def _new_dict[V](**entries: V) -> dict[str, V]:
    return entries


@overload
def _new_dict[K, V, W](entries: _Mapping[K, V], /, **named: W) -> dict[K | str, V | W]:
    return {**dict(entries), **named}


@overload
def _new_dict[K, V, W](pairs: _Iterable[tuple[K, V]], /, **named: W) -> dict[K | str, V | W]:
    return {**dict(pairs), **named}


@overload
def _new_dict(pairs: _Iterable[Never], /) -> dict[Never, Never]:
    return dict[Never, Never](pairs)


@overload
def _new_dict[T](rows: _Iterable[_Sequence[T]], /) -> dict[T, T]:
    result: dict[T, T] = {}
    for index, row in enumerate(rows):
        if len(row) != 2:
            raise ValueError(
                f"dictionary update sequence element #{index} has length {len(row)}; 2 is required"
            )
        result[row[0]] = row[1]
    return result


def _other_entries[K, V, Keys](entries: _Mapping[K, V], taken: Keys) -> dict[K, V]:
    """What `**rest` captures in a pattern."""
    return {key: entries[key] for key in entries if key not in taken}


class _TypedDict(dict[str, object]):
    pass
