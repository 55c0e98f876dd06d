"""`collections`."""

from __future__ import annotations

from heapq import nlargest
from typing import Callable, Never, cast, final, overload

from _compiler import Inferred
from _iterators import _Stepping
from _machine import Ptr, allocate, unsigned_less, wrapping_add, wrapping_subtract
from _mapping_protocols import _Mapping, _MutableMapping
from _objects import _allocate, _matches
from _protocols import _Iterable, _Iterator, _Sequence
from _tuples import _NamedTuple


@final
class deque[T]:
    # A ring, whose capacity is zero or a power of two.
    _items: Ptr[T]
    _capacity: int
    _head: int
    _length: int
    # The greatest length, or -1.
    _limit: int
    # Counts the changes that end an iteration.
    _version: int

    @property
    def maxlen(self) -> int | None:
        return None if self._limit < 0 else self._limit

    def _is_mutable_sequence_(self) -> None:
        pass

    def _is_sequence_(self) -> None:
        pass

    def _place(self, index: int) -> int:
        return wrapping_add(self._head, index) & wrapping_subtract(self._capacity, 1)

    def _checked(self, index: int) -> int:
        if index < 0:
            index = wrapping_add(index, self._length)
        if not unsigned_less(index, self._length):
            raise IndexError("deque index out of range")
        return index

    def _grow(self) -> None:
        capacity = max(2 * self._capacity, 8)
        items: Ptr[T] = allocate(capacity)
        for index in range(self._length):
            items[index] = self._items[self._place(index)]
        self._items, self._capacity, self._head = items, capacity, 0

    def _count_change(self, growth: int) -> None:
        self._length, self._version = wrapping_add(self._length, growth), wrapping_add(self._version, 1)

    def _take(self, index: int) -> T:
        place = self._place(index)
        item = self._items[place]
        self._items._clear(place)
        self._count_change(-1)
        return item

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def __getitem__(self, index: int, /) -> T:
        return self._items[self._place(self._checked(index))]

    def __setitem__(self, index: int, item: T, /) -> None:
        self._items[self._place(self._checked(index))] = item

    def __delitem__(self, index: int, /) -> None:
        index = self._checked(index)
        self.rotate(-index)
        self.popleft()
        self.rotate(index)

    def append(self, item: T, /) -> None:
        if self._length == self._limit:
            if self._limit == 0:
                return
            self.popleft()
        if self._length == self._capacity:
            self._grow()
        self._items[self._place(self._length)] = item
        self._count_change(1)

    def appendleft(self, item: T, /) -> None:
        if self._length == self._limit:
            if self._limit == 0:
                return
            self.pop()
        if self._length == self._capacity:
            self._grow()
        self._head = self._place(-1)
        self._items[self._head] = item
        self._count_change(1)

    def pop(self) -> T:
        if self._length == 0:
            raise IndexError("pop from an empty deque")
        return self._take(wrapping_subtract(self._length, 1))

    def popleft(self) -> T:
        if self._length == 0:
            raise IndexError("pop from an empty deque")
        item = self._take(0)
        self._head = self._place(1)
        return item

    def extend(self, items: _Iterable[T], /) -> None:
        if items is self:
            self.extend(list(self))
            return
        for item in items:
            self.append(item)

    def extendleft(self, items: _Iterable[T], /) -> None:
        if items is self:
            self.extendleft(list(self))
            return
        for item in items:
            self.appendleft(item)

    def insert(self, index: int, item: T, /) -> None:
        if self._length == self._limit:
            raise IndexError("deque already at its maximum size")
        index = min(self._bound(index), self._length)
        self.rotate(-index)
        self.appendleft(item)
        self.rotate(index)

    def remove[U: object](self, wanted: U, /) -> None:
        index = self._find(wanted, 0, self._length)
        if index < 0:
            raise ValueError(f"{wanted!r} is not in deque")
        del self[index]

    def clear(self) -> None:
        if self._length:
            self._items, self._capacity, self._head = allocate(0), 0, 0
            self._count_change(-self._length)

    def rotate(self, n: int = 1, /) -> None:
        """Moves items round whichever way is shorter."""
        items, length = self._items, self._length
        if length <= 1:
            return
        self._count_change(0)
        steps = n % length
        is_rightward = steps <= length // 2
        for _ in range(steps if is_rightward else length - steps):
            source = self._place(length - 1 if is_rightward else 0)
            item = items[source]
            items._clear(source)
            items[self._place(-1 if is_rightward else length)] = item
            self._head = self._place(-1 if is_rightward else 1)

    def reverse(self) -> None:
        items = self._items
        for index in range(self._length // 2):
            near, far = self._place(index), self._place(self._length - 1 - index)
            items[near], items[far] = items[far], items[near]
        self._count_change(0)

    def copy(self) -> deque[T]:
        return deque[T](self, self.maxlen)

    def __copy__(self) -> deque[T]:
        return self.copy()

    def _bound(self, index: int) -> int:
        return max(index + self._length, 0) if index < 0 else index

    def _find[U](self, wanted: U, start: int, stop: int) -> int:
        version = self._version
        for index in range(start, min(stop, self._length)):
            if _matches(self._items[self._place(index)], wanted):
                return index
            self._check_unchanged(version)
        return -1

    def _check_unchanged(self, version: int) -> None:
        if self._version != version:
            raise RuntimeError("deque mutated during iteration")

    def __contains__[U: object](self, wanted: U, /) -> bool:
        return self._find(wanted, 0, self._length) >= 0

    def index[U: object](self, wanted: U, start: int = 0, stop: int = 9223372036854775807, /) -> int:
        index = self._find(wanted, self._bound(start), self._bound(stop))
        if index < 0:
            raise ValueError(f"{wanted!r} is not in deque")
        return index

    def count[U: object](self, wanted: U, /) -> int:
        total = 0
        for item in self:
            total += _matches(item, wanted)
        return total

    def __iter__(self) -> _deque_iterator[T]:
        return _deque_iterator(self, 0, 1)

    def __reversed__(self) -> _deque_iterator[T]:
        return _deque_iterator(self, self._length - 1, -1)

    def __add__[U](self, other: deque[U], /) -> deque[T | U]:
        result = deque[T | U](self, self.maxlen)
        result.extend(other)
        return result

    def __iadd__(self, items: _Iterable[T], /) -> deque[T]:
        self.extend(items)
        return self

    def __mul__(self, count: int, /) -> deque[T]:
        return self.copy().__imul__(count)

    def __rmul__(self, count: int, /) -> deque[T]:
        return self * count

    def __imul__(self, count: int, /) -> deque[T]:
        items = list(self)
        if count <= 0:
            self.clear()
        elif items:
            # Copies beyond the limit would only push out equal ones.
            for _ in range(count - 1 if self._limit < 0 else min(count - 1, self._limit)):
                self.extend(items)
        return self

    def __eq__[U](self, other: deque[U], /) -> bool:
        return self._length == other._length and list(self) == list(other)

    def __lt__[U](self, other: deque[U], /) -> bool:
        return list(self) < list(other)

    def __le__[U](self, other: deque[U], /) -> bool:
        return list(self) <= list(other)

    def __gt__[U](self, other: deque[U], /) -> bool:
        return list(self) > list(other)

    def __ge__[U](self, other: deque[U], /) -> bool:
        return list(self) >= list(other)

    def __repr__(self) -> str:
        limit = "" if self._limit < 0 else f", maxlen={self._limit}"
        return f"deque({list(self)!r}{limit})"


@final
class _deque_iterator[T](_Stepping):
    _deque: deque[T]
    _next: int
    _direction: int
    _version: int

    def __init__(self, items: deque[T], first: int, direction: int) -> None:
        self._deque, self._next, self._direction, self._version = items, first, direction, items._version

    def _step_(self) -> tuple[T] | None:
        items, index = self._deque, self._next
        # Only a reversed iteration overlooks a change after its last item.
        if index < 0:
            return None
        items._check_unchanged(self._version)
        if index == items._length:
            return None
        self._next = wrapping_add(index, self._direction)
        return (items._items[items._place(index)],)


@overload
def _new_deque[T](*, maxlen: int | None = None) -> deque[T]:
    if maxlen is not None and maxlen < 0:
        raise ValueError("maxlen must be non-negative")
    items = _allocate(deque[T])
    items._limit = -1 if maxlen is None else maxlen
    return items


@overload
def _new_deque(*, maxlen: int | None = None) -> deque[Never]:
    return deque[Never](maxlen=maxlen)


@overload
def _new_deque[T](iterable: _Iterable[T], maxlen: int | None = None) -> deque[T]:
    items = deque[T](maxlen=maxlen)
    items.extend(iterable)
    return items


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


namedtuple = _NamedTuple
