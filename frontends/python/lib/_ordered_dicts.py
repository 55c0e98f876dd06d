"""`collections.OrderedDict`."""

from __future__ import annotations

from typing import Never, final, overload

from _compiler import Inferred
from _mapping_protocols import _Mapping
from _objects import _allocate
from _protocols import _Iterable


@final
class OrderedDict[K, V](dict[K, V]):
    def move_to_end(self, key: K, last: bool = True) -> None:
        entry, code = self._find(key)
        if entry < 0:
            raise KeyError(key)
        if entry == (self._last() if last else self._first):
            return
        key = self._keys[entry]
        value = self._remove(entry)
        if last:
            self._append(key, code, value)
            return
        if self._first == 0 or self._used == self._capacity:
            self._rebuild(self._length // 2 + 1)
        # This takes a slot but no new entry, so the capacity pays for it.
        self._first, self._capacity = self._first - 1, self._capacity - 1
        self._fill(self._first, key, code, value)

    def popitem(self, last: bool = True) -> tuple[K, V]:
        if self._length == 0:
            raise KeyError("dictionary is empty")
        entry = self._last() if last else self._first
        key = self._keys[entry]
        return key, self._remove(entry)

    def copy(self) -> OrderedDict[K, V]:
        return OrderedDict[K, V](self)

    @staticmethod
    def fromkeys[T, U](iterable: _Iterable[T], value: U = None) -> OrderedDict[T, U]:
        return OrderedDict[T, U]((key, value) for key in iterable)

    def __or__[L, W](self, other: dict[L, W], /) -> OrderedDict[K | L, V | W]:
        return self._joined(other)

    def _joined[L, W](self, other: dict[L, W]) -> OrderedDict[K | L, V | W]:
        result = OrderedDict[K | L, V | W]()
        result._copy_entries(self)
        result._assign_all(other)
        return result

    def _joined_after[L, W](self, earlier: dict[L, W]) -> OrderedDict[K | L, V | W]:
        result = OrderedDict[K | L, V | W]()
        result._copy_entries(earlier)
        result._assign_all(self)
        return result

    def _equals[L, W](self, other: dict[L, W]) -> bool:
        return self._has_entries_of(other) and (
            not isinstance(other, OrderedDict) or list(self) == list(other)
        )

    def _view_prefix(self) -> str:
        return "o"

    def _check_iteration(self, length: int, remaining: int) -> bool:
        if remaining:
            raise RuntimeError("OrderedDict mutated during iteration")
        return False

    def __repr__(self) -> str:
        return f"OrderedDict({self._listing() if self else ''})"


@overload
def _new_OrderedDict[K, V]() -> OrderedDict[K, V]:
    return _allocate(OrderedDict[K, V])


@overload
def _new_OrderedDict() -> OrderedDict[Never, Never]:
    return OrderedDict[Never, Never]()


@overload
def _new_OrderedDict[K, V](entries: _Mapping[K, V], /) -> OrderedDict[K, V]:
    result = OrderedDict[K, V]()
    result._assign_all(entries)
    return result


@overload
def _new_OrderedDict[K, V](pairs: _Iterable[tuple[K, V]], /) -> OrderedDict[K, V]:
    result = OrderedDict[K, V]()
    result._assign_all(pairs)
    return result


@overload
def _new_OrderedDict[V](**named: V) -> OrderedDict[str, V]:
    return OrderedDict[str, V](named)


@overload
def _new_OrderedDict[Entries, V](entries: Entries, /, **named: V) -> Inferred:
    return OrderedDict(dict(entries, **named))
