"""`collections.defaultdict`."""

from __future__ import annotations

from typing import Callable, Never, final, overload

from _mapping_protocols import _Mapping
from _objects import _allocate
from _protocols import _Iterable


@final
class defaultdict[K, V](dict[K, V]):
    default_factory: Callable[[], V] | None

    def _missing(self, key: K) -> V:
        factory = self.default_factory
        if factory is None:
            raise KeyError(key)
        value = self[key] = factory()
        return value

    def __missing__(self, key: K, /) -> V:
        return self._missing(key)

    def copy(self) -> defaultdict[K, V]:
        result = defaultdict[K, V](self.default_factory)
        result._copy_entries(self)
        return result

    def __or__[L, W](self, other: dict[L, W], /) -> defaultdict[K | L, V | W]:
        return self._joined(other)

    def _joined[L, W](self, other: dict[L, W]) -> defaultdict[K | L, V | W]:
        result = defaultdict[K | L, V | W](self.default_factory)
        result._copy_entries(self)
        result._assign_all(other)
        return result

    def _joined_after[L, W](self, earlier: dict[L, W]) -> defaultdict[K | L, V | W]:
        result = defaultdict[K | L, V | W](self.default_factory)
        result._copy_entries(earlier)
        result._assign_all(self)
        return result

    def __repr__(self) -> str:
        return f"defaultdict({self.default_factory!r}, {self._listing()})"


@overload
def _new_defaultdict[K, V](default_factory: Callable[[], V] | None = None, /) -> defaultdict[K, V]:
    result = _allocate(defaultdict[K, V])
    result.default_factory = default_factory
    return result


@overload
def _new_defaultdict[V](default_factory: Callable[[], V], /) -> defaultdict[Never, V]:
    return defaultdict[Never, V](default_factory)


@overload
def _new_defaultdict(default_factory: None = None, /) -> defaultdict[Never, Never]:
    return defaultdict[Never, Never]()


@overload
def _new_defaultdict[K, V](
    default_factory: Callable[[], V] | None, entries: _Mapping[K, V], /
) -> defaultdict[K, V]:
    result = defaultdict[K, V](default_factory)
    result._assign_all(entries)
    return result


@overload
def _new_defaultdict[K, V](
    default_factory: Callable[[], V] | None, pairs: _Iterable[tuple[K, V]], /
) -> defaultdict[K, V]:
    result = defaultdict[K, V](default_factory)
    result._assign_all(pairs)
    return result


@overload
def _new_defaultdict[V](default_factory: Callable[[], V] | None, /, **named: V) -> defaultdict[str, V]:
    return defaultdict[str, V](default_factory, named)
