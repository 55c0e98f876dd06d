"""The protocols of `collections.abc` for mappings and their views."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, final, overload

from _compiler import has_method
from _iterators import _search
from _protocols import _Collection, _Iterator
from _set_protocols import _SetView


class _KeysView[K](_SetView[K], Protocol):
    def _is_keys_view_(self) -> None:
        pass


class _ItemsView[K, V](_SetView[tuple[K, V]], Protocol):
    def _is_items_view_(self) -> None:
        pass


class _ValuesView[V](_Collection[V], Protocol):
    def _is_values_view_(self) -> None:
        pass


class _Mapping[K, V](_Collection[K], Protocol):
    @abstractmethod
    def __iter__(self) -> _Iterator[K]: ...

    @abstractmethod
    def __getitem__(self, key: K, /) -> V: ...

    def _is_mapping_(self) -> None:
        """Tells a mapping from a sequence of integers, which has the same abstract methods."""

    def __contains__(self, key: K, /) -> bool:
        try:
            self[key]
        except KeyError:
            return False
        return True

    @overload
    def get(self, key: K, /) -> V | None:
        return self[key] if key in self else None

    @overload
    def get[D](self, key: K, default: D, /) -> V | D:
        return self[key] if key in self else default

    def keys(self) -> _KeysView[K]:
        return _MappingKeys(self)

    def values(self) -> _ValuesView[V]:
        return _MappingValues(self)

    def items(self) -> _ItemsView[K, V]:
        return _MappingItems(self)

    def _has_equality_(self) -> None:
        pass

    def __eq__(self, other: object, /) -> bool:
        if not has_method(other, "_is_mapping_"):
            return NotImplemented
        return dict(self.items()) == dict(other.items())

    def __hash__(self) -> int:
        raise TypeError(f"unhashable type: '{type(self).__name__}'")


class _MutableMapping[K, V](_Mapping[K, V], Protocol):
    @abstractmethod
    def __setitem__(self, key: K, value: V, /) -> None: ...

    @abstractmethod
    def __delitem__(self, key: K, /) -> None: ...

    @overload
    def pop(self, key: K) -> V:
        value = self[key]
        del self[key]
        return value

    @overload
    def pop[D](self, key: K, default: D) -> V | D:
        try:
            value = self[key]
        except KeyError:
            return default
        del self[key]
        return value

    def popitem(self) -> tuple[K, V]:
        for key in self:
            value = self[key]
            del self[key]
            return key, value
        raise KeyError

    def clear(self) -> None:
        try:
            while True:
                self.popitem()
        except KeyError:
            pass

    def setdefault(self, key: K, default: V) -> V:
        try:
            return self[key]
        except KeyError:
            self[key] = default
        return default

    @overload
    def update[Entries](self, entries: Entries, /) -> None:
        if has_method(entries, "keys"):
            for key in entries.keys():
                self[key] = entries[key]
        else:
            for key, value in entries:
                self[key] = value

    @overload
    def update(self, /, **named: V) -> None:
        self.update(named)

    @overload
    def update[Entries](self, entries: Entries, /, **named: V) -> None:
        self.update(entries)
        self.update(named)


class _MappingView[K, V]:
    _mapping_: _Mapping[K, V]

    def __init__(self, mapping: _Mapping[K, V]) -> None:
        self._mapping_ = mapping

    def __len__(self) -> int:
        return len(self._mapping_)


@final
class _MappingKeys[K, V](_MappingView[K, V], _KeysView[K]):
    def __iter__(self) -> _Iterator[K]:
        return iter(self._mapping_)

    def __contains__(self, key: object, /) -> bool:
        return key in self._mapping_

    def __repr__(self) -> str:
        return f"KeysView({self._mapping_!r})"


@final
class _MappingValues[K, V](_MappingView[K, V], _ValuesView[V]):
    def __iter__(self) -> _Iterator[V]:
        return (self._mapping_[key] for key in self._mapping_)

    def __repr__(self) -> str:
        return f"ValuesView({self._mapping_!r})"


@final
class _MappingItems[K, V](_MappingView[K, V], _ItemsView[K, V]):
    def __iter__(self) -> _Iterator[tuple[K, V]]:
        return ((key, self._mapping_[key]) for key in self._mapping_)

    def __contains__(self, item: object, /) -> bool:
        return _search(self, item)

    def __repr__(self) -> str:
        return f"ItemsView({self._mapping_!r})"
