"""The protocols of `collections.abc` for sets."""

from __future__ import annotations

from abc import abstractmethod
from typing import Protocol, Self

from _compiler import has_method
from _protocols import _Collection, _Iterable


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
