"""The protocols of `collections.abc`. A type needs only their abstract methods: the others stand in for any that
it lacks."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, Self, final, overload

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


class _AbstractSet[T](_Collection[T], Protocol):
    @abstractmethod
    def __contains__(self, wanted: object, /) -> bool: ...

    def _is_set_(self) -> None:
        pass

    def isdisjoint[U](self, other: _Iterable[U], /) -> bool:
        return not any(item in self for item in other)

    def __le__[U](self, other: _AbstractSet[U], /) -> bool:
        return len(self) <= len(other) and all(item in other for item in self)

    def __lt__[U](self, other: _AbstractSet[U], /) -> bool:
        return len(self) < len(other) and all(item in other for item in self)

    def __ge__[U](self, other: _AbstractSet[U], /) -> bool:
        return len(self) >= len(other) and all(item in self for item in other)

    def __gt__[U](self, other: _AbstractSet[U], /) -> bool:
        return len(self) > len(other) and all(item in self for item in other)

    def _has_equality_(self) -> None:
        pass

    def __eq__(self, other: object, /) -> bool:
        if not has_method(other, "_is_set_"):
            return NotImplemented
        return len(self) == len(other) and all(item in other for item in self)

    def __hash__(self) -> int:
        raise TypeError(f"unhashable type: '{type(self).__name__}'")

    def __and__(self, other: _Iterable[T], /) -> Self:
        return _set_like(self, (item for item in other if item in self))

    def __or__(self, other: _Iterable[T], /) -> Self:
        return _set_like(self, (item for items in (self, other) for item in items))

    def __sub__(self, other: _Iterable[T], /) -> Self:
        unwanted = other if has_method(other, "_is_set_") else _set_like(self, other)
        return _set_like(self, (item for item in self if item not in unwanted))

    def __xor__(self, other: _Iterable[T], /) -> Self:
        others = other if has_method(other, "_is_set_") else _set_like(self, other)
        return self.__sub__(others).__or__(self.__rsub__(others))

    def __rand__(self, other: _Iterable[T], /) -> Self:
        return self.__and__(other)

    def __ror__(self, other: _Iterable[T], /) -> Self:
        return self.__or__(other)

    def __rsub__(self, other: _Iterable[T], /) -> Self:
        others = other if has_method(other, "_is_set_") else _set_like(self, other)
        return _set_like(self, (item for item in others if item not in self))

    def __rxor__(self, other: _Iterable[T], /) -> Self:
        return self.__xor__(other)


def _set_like[S, T](model: S, items: _Iterable[T]) -> S:
    return model._from_iterable(items) if has_method(model, "_from_iterable") else type(model)(items)


class _MutableSet[T](_AbstractSet[T], Protocol):
    @abstractmethod
    def add(self, value: T, /) -> None: ...

    @abstractmethod
    def discard(self, value: T, /) -> None: ...

    def remove(self, value: T) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> T:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        try:
            while True:
                self.pop()
        except KeyError:
            pass

    def __ior__(self, other: _Iterable[T], /) -> Self:
        for value in other:
            self.add(value)
        return self

    def __iand__(self, other: _Iterable[T], /) -> Self:
        for value in self.__sub__(other):
            self.discard(value)
        return self

    def __isub__(self, other: _Iterable[T], /) -> Self:
        if other is self:
            self.clear()
            return self
        for value in other:
            self.discard(value)
        return self

    def __ixor__(self, other: _Iterable[T], /) -> Self:
        if other is self:
            self.clear()
            return self
        for value in other if has_method(other, "_is_set_") else _set_like(self, other):
            if value in self:
                self.discard(value)
            else:
                self.add(value)
        return self


class _SetView[T](_AbstractSet[T], Protocol):
    """A view cannot be made from items, so its operators give a `set`."""

    def __and__[U](self, other: _Iterable[U], /) -> set[T]:
        return (
            {item for item in self if item in other}
            if has_method(other, "_is_set_")
            else set(self).intersection(other)
        )

    def __or__[U](self, other: _Iterable[U], /) -> set[T | U]:
        return set(self).union(other)

    def __sub__[U](self, other: _Iterable[U], /) -> set[T]:
        return set(self).difference(other)

    def __xor__[U](self, other: _Iterable[U], /) -> set[T | U]:
        return set(self).symmetric_difference(other)

    def __rand__[U](self, other: _Iterable[U], /) -> set[U]:
        return {item for item in other if item in self}

    def __ror__[U](self, other: _Iterable[U], /) -> set[T | U]:
        return set(other).union(self)

    def __rsub__[U](self, other: _Iterable[U], /) -> set[U]:
        return {item for item in other if item not in self}

    def __rxor__[U](self, other: _Iterable[U], /) -> set[T | U]:
        return set(other).symmetric_difference(self)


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
