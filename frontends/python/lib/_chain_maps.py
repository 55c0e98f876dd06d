"""`collections.ChainMap`."""

from __future__ import annotations

from typing import Never, final, overload

from _counters import Counter
from _default_dicts import defaultdict
from _mapping_protocols import _Mapping, _MutableMapping
from _objects import _allocate
from _protocols import _Iterable, _Iterator


@final
class ChainMap[K, V](_MutableMapping[K, V]):
    maps: list[dict[K, V]]

    def _first_map(self, key: K) -> dict[K, V]:
        if key not in self.maps[0]:
            raise KeyError(f"Key not found in the first mapping: {key!r}")
        return self.maps[0]

    def _merged(self) -> dict[K, V]:
        merged: dict[K, V] = {}
        for entries in reversed(self.maps):
            merged._assign_all(entries)
        return merged

    def __getitem__(self, key: K, /) -> V:
        code = hash(key)
        for entries in self.maps:
            entry = entries._find(key, code)[0]
            if entry >= 0:
                return entries._values[entry]
            if isinstance(entries, (defaultdict, Counter)):
                try:
                    return entries[key]
                except KeyError:
                    pass
        raise KeyError(key)

    def __setitem__(self, key: K, value: V, /) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: K, /) -> None:
        del self._first_map(key)[key]

    def __contains__(self, key: object, /) -> bool:
        for entries in self.maps:
            if key in entries:
                return True
        return False

    def __iter__(self) -> _Iterator[K]:
        return iter(self._merged())

    def __len__(self) -> int:
        return len(self._merged())

    def __bool__(self) -> bool:
        return any(self.maps)

    @overload
    def get(self, key: K) -> V | None:
        return self[key] if key in self else None

    @overload
    def get[D](self, key: K, default: D) -> V | D:
        return self[key] if key in self else default

    @overload
    def pop(self, key: K) -> V:
        return self._first_map(key).pop(key)

    @overload
    def pop[D](self, key: K, default: D, /) -> V | D:
        return self.maps[0].pop(key, default)

    def popitem(self) -> tuple[K, V]:
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    def copy(self) -> ChainMap[K, V]:
        return ChainMap[K, V](self.maps[0].copy(), *self.maps[1:])

    def __copy__(self) -> ChainMap[K, V]:
        return self.copy()

    @overload
    def new_child(self, m: dict[K, V] | None = None) -> ChainMap[K, V]:
        first: dict[K, V] = {} if m is None else m
        return ChainMap[K, V](first, *self.maps)

    @overload
    def new_child(self, m: dict[K, V] | None = None, **named: V) -> ChainMap[K, V]:
        child = self.new_child(m)
        child.update(named)
        return child

    @property
    def parents(self) -> ChainMap[K, V]:
        return ChainMap[K, V](*self.maps[1:])

    @staticmethod
    def fromkeys[T, U](iterable: _Iterable[T], value: U = None, /) -> ChainMap[T, U]:
        return ChainMap[T, U]({key: value for key in iterable})

    def __or__(self, other: _Mapping[K, V], /) -> ChainMap[K, V]:
        return self.copy().__ior__(other)

    def __ror__(self, other: _Mapping[K, V], /) -> ChainMap[K, V]:
        return ChainMap[K, V](dict[K, V](other) | self._merged())

    def __ior__[Entries](self, entries: Entries, /) -> ChainMap[K, V]:
        self.maps[0].update(entries)
        return self

    def __repr__(self) -> str:
        return f"ChainMap({', '.join([repr(entries) for entries in self.maps])})"


@overload
def _new_ChainMap[K, V](*maps: dict[K, V]) -> ChainMap[K, V]:
    chained = _allocate(ChainMap[K, V])
    chained.maps = list(maps) if maps else [{}]
    return chained


@overload
def _new_ChainMap() -> ChainMap[Never, Never]:
    return ChainMap[Never, Never]()
