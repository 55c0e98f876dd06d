"""The protocols of `collections.abc`. A type needs only their abstract methods: the others stand in for any that
it lacks."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, Self, overload

from _iterators import _search
from _objects import _matches


class _ABC:
    pass


class _Callable[Parameters, Result](Protocol):
    @abstractmethod
    def __call__(self) -> Result: ...


class _Hashable(Protocol):
    @abstractmethod
    def __hash__(self) -> int: ...


class _WithEquality(Protocol):
    @abstractmethod
    def _has_equality_(self) -> None:
        """The compiler gives it to each class whose `__eq__` the program spells out."""


class _Sized(Protocol):
    @abstractmethod
    def __len__(self) -> int: ...


class _Container[T](Protocol):
    @abstractmethod
    def __contains__(self, wanted: T, /) -> bool: ...


class _Iterable[T](Protocol):
    @abstractmethod
    def __iter__(self) -> _Iterator[T]: ...


class _Iterator[T](_Iterable[T], Protocol):
    @abstractmethod
    def __next__(self) -> T: ...

    def __iter__(self) -> Self:
        return self


class _Reversible[T](_Iterable[T], Protocol):
    @abstractmethod
    def __reversed__(self) -> _Iterator[T]: ...


class _Collection[T](_Iterable[T], _Sized, Protocol):
    def __contains__(self, wanted: object, /) -> bool:
        return _search(self, wanted)


class _Sequence[T](_Collection[T], _Reversible[T], Protocol):
    @abstractmethod
    def __getitem__(self, index: int, /) -> T: ...

    def __iter__(self) -> _Iterator[T]:
        index = 0
        while True:
            try:
                item = self[index]
            except IndexError:
                return
            yield item
            index += 1

    def __reversed__(self) -> _Iterator[T]:
        for index in range(len(self) - 1, -1, -1):
            yield self[index]

    def _slice(self, start: int | None, stop: int | None, step: int | None) -> _Sequence[T]:
        items: list[T] = list(self)
        return items[start:stop:step]

    def index(self, wanted: object, /) -> int:
        for index, item in enumerate(self):
            if _matches(item, wanted):
                return index
        raise ValueError

    def count(self, wanted: object, /) -> int:
        return sum(_matches(item, wanted) for item in self)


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

    def keys(self) -> _Collection[K]:
        return [key for key in self]

    def values(self) -> _Collection[V]:
        return [self[key] for key in self]

    def items(self) -> _Collection[tuple[K, V]]:
        return [(key, self[key]) for key in self]
