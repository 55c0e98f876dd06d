"""The protocols of `collections.abc` and `typing`, but for sets and mappings. A type needs only the abstract methods
of a protocol: the others stand in for any that it lacks."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, Self, overload

from _compiler import has_method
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
        items: list[T] = _to_slice(self)
        return items[start:stop:step]

    def index(self, wanted: object, start: int = 0, stop: int = 9223372036854775807, /) -> int:
        index = max(len(self) + start, 0) if start < 0 else start
        stop += len(self) if stop < 0 else 0
        while index < stop:
            try:
                item = self[index]
            except IndexError:
                break
            if _matches(item, wanted):
                return index
            index += 1
        raise ValueError

    def count(self, wanted: object, /) -> int:
        return sum(_matches(item, wanted) for item in self)


def _to_slice[T](sequence: _Iterable[T]) -> list[T]:
    """The items of a sequence that has no slicing of its own. One with this mark has none in CPython either."""
    if has_method(sequence, "_is_sequence_"):
        raise TypeError("sequence index must be integer, not 'slice'")
    return list(sequence)


class _MutableSequence[T](_Sequence[T], Protocol):
    @abstractmethod
    def __setitem__(self, index: int, item: T, /) -> None: ...

    @abstractmethod
    def __delitem__(self, index: int, /) -> None: ...

    @abstractmethod
    def insert(self, index: int, item: T, /) -> None: ...

    def _is_mutable_sequence_(self) -> None:
        pass

    def _set_slice(self, start: int | None, stop: int | None, step: int | None, values: _Iterable[T]) -> None:
        items: list[T] = _to_slice(self)
        items[start:stop:step] = values
        self.clear()
        self.extend(items)

    def _delete_slice(self, start: int | None, stop: int | None, step: int | None) -> None:
        places = range(len(_to_slice(self)))[start:stop:step]
        for place in sorted(places, reverse=True):
            del self[place]

    def append(self, value: T) -> None:
        self.insert(len(self), value)

    def extend(self, values: _Iterable[T]) -> None:
        if values is self:
            self.extend(list(values))
            return
        for value in values:
            self.append(value)

    def pop(self, index: int = -1) -> T:
        item = self[index]
        del self[index]
        return item

    def remove(self, value: T) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        try:
            while True:
                self.pop()
        except IndexError:
            pass

    def reverse(self) -> None:
        last = len(self) - 1
        for index in range((last + 1) // 2):
            self[index], self[last - index] = self[last - index], self[index]

    def __iadd__(self, values: _Iterable[T], /) -> Self:
        self.extend(values)
        return self


class _SupportsInt(Protocol):
    @abstractmethod
    def __int__(self) -> int: ...


class _SupportsFloat(Protocol):
    @abstractmethod
    def __float__(self) -> float: ...


class _SupportsIndex(Protocol):
    @abstractmethod
    def __index__(self) -> int: ...


class _SupportsAbs[T](Protocol):
    @abstractmethod
    def __abs__(self) -> T: ...


class _SupportsRound[T](Protocol):
    @overload
    @abstractmethod
    def __round__(self) -> int: ...

    @overload
    @abstractmethod
    def __round__(self, ndigits: int, /) -> T: ...
