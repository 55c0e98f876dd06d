"""`collections.Counter`."""

from __future__ import annotations

from heapq import nlargest
from typing import Never, cast, final, overload

from _mapping_protocols import _Mapping
from _objects import _allocate
from _protocols import _Iterable, _Iterator, _Sequence


@final
class Counter[T](dict[T, int]):
    def _missing(self, key: T) -> int:
        return 0

    def __missing__(self, key: T) -> int:
        return 0

    def _delete_missing(self, key: T) -> None:
        pass

    def _add(self, key: T, count: int) -> None:
        entry, code = self._find(key)
        if entry < 0:
            self._append(key, code, count)
        else:
            self._values[entry] += count

    def _add_all[Items](self, items: Items, sign: int) -> None:
        if isinstance(items, _Mapping):
            for key, count in items.items():
                self._add(cast(T, key), sign * cast(int, count))
        elif items is not None:
            for key in items:
                self._add(key, sign)

    @overload
    def update(self, items: _Iterable[T], /) -> None:
        self._add_all(items, 1)

    @overload
    def update(self, items: _Iterable[T] | None = None, /) -> None:
        self._add_all(items, 1)

    @overload
    def update(self, pairs: _Iterable[_Sequence[T | int]], /) -> None:
        """Any call of `update` on a `dict` may come here, so one that suits a `dict` cannot be refused."""
        for _ in pairs:
            raise TypeError("a Counter would count these pairs, which are not of the type of its keys")

    @overload
    def update(self, items: _Iterable[T] | None = None, /, **named: int) -> None:
        self._add_all(items, 1)
        self._add_all(named, 1)

    @overload
    def update(self, pairs: _Iterable[_Sequence[T | int]], /, **named: int) -> None:
        self.update(pairs)
        self._add_all(named, 1)

    @overload
    def subtract(self, items: _Iterable[T], /) -> None:
        self._add_all(items, -1)

    @overload
    def subtract(self, items: _Iterable[T] | None = None, /) -> None:
        self._add_all(items, -1)

    @overload
    def subtract(self, items: _Iterable[T] | None = None, /, **named: int) -> None:
        self._add_all(items, -1)
        self._add_all(named, -1)

    @staticmethod
    def fromkeys(iterable: object, v: object = None) -> Never:
        raise NotImplementedError("Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def total(self) -> int:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[T, int]]:
        return nlargest(self._length if n is None else n, self.items(), lambda entry: entry[1])

    def elements(self) -> _Iterator[T]:
        return (key for key, count in self.items() for _ in range(count))

    def copy(self) -> Counter[T]:
        result = Counter[T]()
        result._copy_entries(self)
        return result

    def _keep_positive(self) -> Counter[T]:
        for entry in range(self._first, self._used):
            if self._hashes[entry] != -1 and self._values[entry] <= 0:
                self._remove(entry)
        return self

    def _widened[U](self, other: Counter[U]) -> Counter[T | U]:
        result = Counter[T | U]()
        result._copy_entries(self)
        return result

    def __add__[U](self, other: Counter[U], /) -> Counter[T | U]:
        return self._widened(other).__iadd__(other)

    def __sub__[U](self, other: Counter[U], /) -> Counter[T | U]:
        return self._widened(other).__isub__(other)

    def __and__[U](self, other: Counter[U], /) -> Counter[T]:
        return self.copy().__iand__(other)

    @overload
    def __or__[U](self, other: Counter[U], /) -> Counter[T | U]:
        return self._widened(other).__ior__(other)

    @overload
    def __or__[L, W](self, other: dict[L, W], /) -> dict[T | L, int | W]:
        if isinstance(other, Counter):
            return self | other
        return other._joined_after(self)

    def __pos__(self) -> Counter[T]:
        return self.copy()._keep_positive()

    def __neg__(self) -> Counter[T]:
        negated = Counter[T]()
        negated -= self
        return negated

    def __iadd__(self, other: _Mapping[T, int], /) -> Counter[T]:
        self._add_all(other, 1)
        return self._keep_positive()

    def __isub__(self, other: _Mapping[T, int], /) -> Counter[T]:
        self._add_all(other, -1)
        return self._keep_positive()

    def __iand__[Counts](self, other: Counts, /) -> Counter[T]:
        for key, count in self.items():
            self[key] = min(count, other.get(key, 0) if isinstance(other, Counter) else other[key])
        return self._keep_positive()

    def _join[Entries](self, entries: Entries) -> None:
        if not isinstance(entries, _Mapping):
            raise AttributeError(f"'{type(entries).__name__}' object has no attribute 'items'")
        for key, count in entries.items():
            if cast(int, count) > self.get(key, 0):
                self[cast(T, key)] = cast(int, count)
        self._keep_positive()

    def _holds_for_all[U](self, other: Counter[U], relation: object) -> bool:
        for key, count in self.items():
            if not relation(count, other.get(key, 0)):
                return False
        for other_key, count in other.items():
            if not relation(self.get(other_key, 0), count):
                return False
        return True

    def _equals[L, W](self, other: dict[L, W]) -> bool:
        if isinstance(other, Counter):
            return self._holds_for_all(other, lambda own, others: own == others)
        return self._has_entries_of(other)

    def __le__[U](self, other: Counter[U], /) -> bool:
        return self._holds_for_all(other, lambda own, others: own <= others)

    def __lt__[U](self, other: Counter[U], /) -> bool:
        return self <= other and not self._equals(other)

    def __ge__[U](self, other: Counter[U], /) -> bool:
        return other <= self

    def __gt__[U](self, other: Counter[U], /) -> bool:
        return other < self

    def __repr__(self) -> str:
        return f"Counter({dict(self.most_common())._listing() if self else ''})"


@overload
def _new_Counter[T](items: None = None, /) -> Counter[T]:
    return _allocate(Counter[T])


@overload
def _new_Counter(items: None = None, /) -> Counter[Never]:
    return Counter[Never]()


@overload
def _new_Counter[T](items: _Iterable[T], /) -> Counter[T]:
    counts = Counter[T]()
    counts._add_all(items, 1)
    return counts


@overload
def _new_Counter(items: _Iterable[str] | None = None, /, **named: int) -> Counter[str]:
    counts = Counter[str]()
    counts.update(items, **named)
    return counts
