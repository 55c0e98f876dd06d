"""`itertools`. Each function checks its arguments and starts on its input at once, and leaves the rest for later."""

from __future__ import annotations

from typing import Literal, Never, final, overload

from _compiler import Inferred
from _iterators import _step, _Stepping, _to_iterate
from _objects import _allocate, _matches
from _protocols import _Iterable, _Iterator
from _tuples import _freeze


@final
class count[N](_Stepping):
    _next: N
    _stride: N | int

    def _step_(self) -> tuple[N] | None:
        number = self._next
        self._next = number + self._stride
        return (number,)

    def __repr__(self) -> str:
        stride = self._stride
        return f"count({self._next!r}{'' if isinstance(stride, int) and stride == 1 else f', {stride!r}'})"


@overload
def _new_count(start: int = 0, step: int = 1) -> count[int]:
    return _counting(count[int], start, step)


@overload
def _new_count(start: float, step: int | float = 1) -> count[float]:
    return _counting(count[float], start, step)


@overload
def _new_count(start: int | float = 0, step: int | float = 1) -> count[int | float]:
    return _counting(count[int | float], start, step)


def _counting[Kind, Start, Step](kind: Kind, start: Start, step: Step) -> Inferred:
    numbers = _allocate(kind)
    numbers._next, numbers._stride = start, step
    return numbers


@final
class repeat[T](_Stepping):
    _item_: T
    # -1 if there is no end.
    _remaining: int

    @overload
    def __init__(self, object: T) -> None:
        self._item_, self._remaining = object, -1

    @overload
    def __init__(self, object: T, times: int) -> None:
        self._item_, self._remaining = object, max(times, 0)

    def _step_(self) -> tuple[T] | None:
        if self._remaining == 0:
            return None
        self._remaining -= self._remaining > 0
        return (self._item_,)

    def __repr__(self) -> str:
        return f"repeat({self._item_!r}{'' if self._remaining < 0 else f', {self._remaining}'})"


@final
class cycle[T](_Stepping):
    # `None` once every item has been seen.
    _source: _Iterator[T] | None
    _seen: list[T]
    _next: int

    def __init__(self, iterable: _Iterable[T], /) -> None:
        self._source, self._seen = iter(iterable), []

    def _step_(self) -> tuple[T] | None:
        source, seen = self._source, self._seen
        if source is not None and (item := _step(source)) is not None:
            seen.append(item[0])
            return item
        self._source = None
        index = self._next if self._next < len(seen) else 0
        self._next = index + 1
        return (seen[index],) if seen else None


@final
class chain[T](_Stepping):
    _items: _Iterator[T]

    @staticmethod
    def from_iterable[U](iterables: _Iterable[_Iterable[U]], /) -> chain[U]:
        chained = _allocate(chain[U])
        chained._items = (item for iterable in iterables for item in iterable)
        return chained

    def _step_(self) -> tuple[T] | None:
        return _step(self._items)


@overload
def _new_chain() -> chain[Never]:
    return chain[Never](list[Never]())


@overload
def _new_chain[T](*iterables: _Iterable[T]) -> chain[T]:
    chained = _allocate(chain[T])
    chained._items = (item for iterable in iterables for item in iterable)
    return chained


def accumulate[T](iterable: _Iterable[T], func: object = None, *, initial: object = None) -> Inferred:
    return _accumulated(iterable.__iter__(), func, initial)


def _accumulated[T](items: _Iterator[T], function: object, initial: object) -> Inferred:
    if initial is None:
        first = _step(items)
        if first is None:
            return
        total = first[0]
    else:
        total = initial
    yield total
    while (item := _step(items)) is not None:
        total = total + item[0] if function is None else function(total, item[0])
        yield total


def batched[T](iterable: _Iterable[T], n: int, *, strict: bool = False) -> _Iterator[tuple[T, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    return _batches(_to_iterate(iterable), n, strict)


def _batches[T](items: _Iterable[T], size: int, strict: bool) -> _Iterator[tuple[T, ...]]:
    batch: list[T] = []
    for item in items:
        batch.append(item)
        if len(batch) == size:
            yield _freeze(batch)
            batch = []
    if batch:
        if strict:
            raise ValueError("batched(): incomplete batch")
        yield _freeze(batch)


def compress[T, S](data: _Iterable[T], selectors: _Iterable[S]) -> _Iterator[T]:
    return (item for item, is_chosen in zip(data, selectors, strict=False) if is_chosen)


def filterfalse[T](function: object, iterable: _Iterable[T], /) -> _Iterator[T]:
    return (item for item in iterable if not (item if function is None else function(item)))


def dropwhile[T](predicate: object, iterable: _Iterable[T], /) -> _Iterator[T]:
    return _dropped(predicate, _to_iterate(iterable))


def _dropped[T](predicate: object, items: _Iterable[T]) -> _Iterator[T]:
    has_begun = False
    for item in items:
        if has_begun or not predicate(item):
            has_begun = True
            yield item


def takewhile[T](predicate: object, iterable: _Iterable[T], /) -> _Iterator[T]:
    return _taken(predicate, _to_iterate(iterable))


def _taken[T](predicate: object, items: _Iterable[T]) -> _Iterator[T]:
    for item in items:
        if not predicate(item):
            return
        yield item


def starmap[T](function: object, iterable: _Iterable[T], /) -> Inferred:
    return iter(function(*arguments) for arguments in iterable)


def pairwise[T](iterable: _Iterable[T], /) -> _Iterator[tuple[T, T]]:
    return _neighbours(_to_iterate(iterable))


def _neighbours[T](items: _Iterable[T]) -> _Iterator[tuple[T, T]]:
    previous: tuple[T] | None = None
    for item in items:
        if previous is not None:
            yield previous[0], item
        previous = (item,)


@overload
def islice[T](iterable: _Iterable[T], stop: int | None, /) -> _Iterator[T]:
    return islice(iterable, None, stop)


@overload
def islice[T](
    iterable: _Iterable[T], start: int | None, stop: int | None, step: int | None = None, /
) -> _Iterator[T]:
    if stop is not None and stop == -1:
        raise ValueError("Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
    if (start or 0) < 0 or (stop or 0) < 0:
        raise ValueError("Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
    if step is not None and step < 1:
        raise ValueError("Step for islice() must be a positive integer or None.")
    return _sliced(
        _to_iterate(iterable), start or 0, 9223372036854775807 if stop is None else stop, step or 1
    )


def _sliced[T](items: _Iterable[T], start: int, stop: int, step: int) -> _Iterator[T]:
    """Takes as many items as the greater bound says, and never one more."""
    remaining, skipped = max(start, stop), start
    if remaining == 0:
        return
    for item in items:
        if skipped == 0:
            yield item
            skipped = step
        remaining, skipped = remaining - 1, skipped - 1
        if remaining == 0:
            return


@final
class _groupby[K, T](_Stepping):
    _keyed: _Iterator[tuple[K, T]]
    # The item that has been read and not yet handed out.
    _pending: tuple[tuple[K, T]] | None
    _key: tuple[K] | None
    # Only the latest group can go on.
    _groups: int

    def __init__(self, keyed: _Iterator[tuple[K, T]]) -> None:
        self._keyed, self._pending, self._key = keyed, None, None

    def _peek(self) -> tuple[tuple[K, T]] | None:
        if self._pending is None:
            self._pending = _step(self._keyed)
        return self._pending

    def _is_in_group(self, key: K) -> bool:
        current = self._key
        return current is not None and _matches(current[0], key)

    def _step_(self) -> tuple[tuple[K, _Iterator[T]]] | None:
        self._groups += 1
        while (entry := self._peek()) is not None:
            key = entry[0][0]
            if not self._is_in_group(key):
                self._key = (key,)
                return ((key, _grouper(self)),)
            self._pending = None
        return None


@final
class _grouper[K, T](_Stepping):
    _source: _groupby[K, T]
    _number: int

    def __init__(self, source: _groupby[K, T]) -> None:
        self._source, self._number = source, source._groups

    def _step_(self) -> tuple[T] | None:
        source = self._source
        entry = source._peek() if source._groups == self._number else None
        if entry is None or not source._is_in_group(entry[0][0]):
            return None
        source._pending = None
        return (entry[0][1],)


def groupby[T](iterable: _Iterable[T], key: object = None) -> Inferred:
    return iter(_groupby(iter((item if key is None else key(item), item) for item in iterable)))


@final
class _Link[T]:
    """A place in a stream. What every reader has passed is garbage."""

    # The item there and the next place, once some reader has come this far.
    content: tuple[T, _Link[T]] | None

    def __init__(self) -> None:
        self.content = None


@final
class _tee[T](_Stepping):
    _source: _Iterator[T]
    _link: _Link[T]

    def __init__(self, source: _Iterator[T], link: _Link[T]) -> None:
        self._source, self._link = source, link

    def _step_(self) -> tuple[T] | None:
        content = self._link.content
        if content is None:
            item = _step(self._source)
            if item is None:
                return None
            content = self._link.content = (item[0], _Link[T]())
        self._link = content[1]
        return (content[0],)


@overload
def tee[T](iterable: _Iterable[T], /) -> tuple[_Iterator[T], _Iterator[T]]:
    first, second = tee(iterable, 2)
    return first, second


@overload
def tee[T](iterable: _Iterable[T], n: int, /) -> tuple[_Iterator[T], ...]:
    if n < 0:
        raise ValueError("n must be >= 0")
    source: _Iterator[T] = iter(iterable)
    link = _Link[T]()
    # Readers that branch off another reader do not move it.
    if isinstance(source, _tee):
        source, link = source._source, source._link
    readers: list[_Iterator[T]] = [_tee(source, link) for _ in range(n)]
    return _freeze(readers)


@overload
def zip_longest[A, B, F](
    first: _Iterable[A], second: _Iterable[B], /, *, fillvalue: F = None
) -> _Iterator[tuple[A | F, B | F]]:
    return _padded(first.__iter__(), fillvalue, second.__iter__(), fillvalue)


@overload
def zip_longest[A, B, C, F](
    first: _Iterable[A], second: _Iterable[B], third: _Iterable[C], /, *, fillvalue: F = None
) -> _Iterator[tuple[A | F, B | F, C | F]]:
    earlier = zip_longest(first, second, fillvalue=fillvalue)
    rows = _padded(earlier, (fillvalue, fillvalue), third.__iter__(), fillvalue)
    return ((row[0], row[1], last) for row, last in rows)


@overload
def zip_longest[T, F](*iterables: _Iterable[T], fillvalue: F = None) -> _Iterator[tuple[T | F, ...]]:
    return _padded_rows([iter(iterable) for iterable in iterables], fillvalue)


def _padded[A, F, B, G](
    first: _Iterator[A], first_fill: F, second: _Iterator[B], second_fill: G
) -> _Iterator[tuple[A | F, B | G]]:
    one, other = _step(first), _step(second)
    while one is not None or other is not None:
        yield first_fill if one is None else one[0], second_fill if other is None else other[0]
        one, other = None if one is None else _step(first), None if other is None else _step(second)


def _padded_rows[T, F](iterators: list[_Iterator[T]], fill: F) -> _Iterator[tuple[T | F, ...]]:
    has_ended = [False] * len(iterators)
    while True:
        row: list[T | F] = []
        for index, iterator in enumerate(iterators):
            item = None if has_ended[index] else _step(iterator)
            has_ended[index] = item is None
            row.append(fill if item is None else item[0])
        if all(has_ended):
            return
        yield _freeze(row)


@overload
def product[A](first: _Iterable[A], /) -> _Iterator[tuple[A]]:
    return ((one,) for one in list(first))


@overload
def product[A, B](first: _Iterable[A], second: _Iterable[B], /) -> _Iterator[tuple[A, B]]:
    ones, others = list(first), list(second)
    return ((one, other) for one in ones for other in others)


@overload
def product[A, B, C](
    first: _Iterable[A], second: _Iterable[B], third: _Iterable[C], /
) -> _Iterator[tuple[A, B, C]]:
    ones, others, lasts = list(first), list(second), list(third)
    return ((one, other, last) for one in ones for other in others for last in lasts)


@overload
def product[A, B, C, D](
    first: _Iterable[A], second: _Iterable[B], third: _Iterable[C], fourth: _Iterable[D], /, *others: object
) -> Inferred:
    return _lengthened(product(first, second, third), fourth, *others)


@overload
def product[T](iterable: _Iterable[T], /, *, repeat: Literal[2]) -> _Iterator[tuple[T, T]]:
    pool: list[T] = list(iterable)
    return product(pool, pool)


@overload
def product[T](iterable: _Iterable[T], /, *, repeat: Literal[3]) -> _Iterator[tuple[T, T, T]]:
    pool: list[T] = list(iterable)
    return product(pool, pool, pool)


@overload
def product[T](iterable: _Iterable[T], /, *, repeat: Literal[4]) -> _Iterator[tuple[T, T, T, T]]:
    pool: list[T] = list(iterable)
    return product(pool, pool, pool, pool)


@overload
def product[T](*iterables: _Iterable[T], repeat: int = 1) -> _Iterator[tuple[T, ...]]:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    pools: list[list[T]] = []
    for iterable in iterables if repeat else ():
        pool: list[T] = list(iterable)
        pools.append(pool)
    return _odometer(pools * repeat)


@overload
def _lengthened[Row](rows: _Iterator[Row]) -> _Iterator[Row]:
    return rows


@overload
def _lengthened[Row, T](rows: _Iterator[Row], iterable: _Iterable[T], *others: object) -> Inferred:
    pool: list[T] = list(iterable)
    return _lengthened(((*row, item) for row in rows for item in pool), *others)


def _odometer[T](pools: list[list[T]]) -> _Iterator[tuple[T, ...]]:
    if not all(pools):
        return
    places = [0] * len(pools)
    while True:
        row: list[T] = []
        row._reserve(len(pools))
        for wheel in range(len(pools)):
            row._push(pools[wheel][places[wheel]])
        yield _freeze(row)
        wheel = len(pools) - 1
        while wheel >= 0 and places[wheel] == len(pools[wheel]) - 1:
            places[wheel], wheel = 0, wheel - 1
        if wheel < 0:
            return
        places[wheel] += 1


@overload
def permutations[T](iterable: _Iterable[T], r: Literal[2]) -> _Iterator[tuple[T, T]]:
    pool: list[T] = list(iterable)
    places = range(len(pool))
    return ((pool._item(a), pool._item(b)) for a in places for b in places if a != b)


@overload
def permutations[T](iterable: _Iterable[T], r: Literal[3]) -> _Iterator[tuple[T, T, T]]:
    pool: list[T] = list(iterable)
    return ((a, b, c) for a, b, c in _arrangements(pool, 3))


@overload
def permutations[T](iterable: _Iterable[T], r: Literal[4]) -> _Iterator[tuple[T, T, T, T]]:
    pool: list[T] = list(iterable)
    return ((a, b, c, d) for a, b, c, d in _arrangements(pool, 4))


@overload
def permutations[T](iterable: _Iterable[T], r: int | None = None) -> _Iterator[tuple[T, ...]]:
    pool: list[T] = list(iterable)
    return _arrangements(pool, _checked_size(len(pool) if r is None else r))


def _arrangements[T](pool: list[T], size: int) -> _Iterator[tuple[T, ...]]:
    """The order is that of the dictionary. The places after the first `size` are kept rising between turns."""
    if size > len(pool):
        return
    places, last = list(range(len(pool))), len(pool) - 1
    while True:
        yield _picked(pool, places, size)
        _reverse_from(places, size)
        pivot = last - 1
        while pivot >= 0 and places[pivot] > places[pivot + 1]:
            pivot -= 1
        if pivot < 0:
            return
        greater = last
        while places[greater] < places[pivot]:
            greater -= 1
        places[pivot], places[greater] = places[greater], places[pivot]
        _reverse_from(places, pivot + 1)


def _reverse_from(places: list[int], near: int) -> None:
    far = len(places) - 1
    while near < far:
        places[near], places[far] = places[far], places[near]
        near, far = near + 1, far - 1


@overload
def combinations[T](iterable: _Iterable[T], r: Literal[2]) -> _Iterator[tuple[T, T]]:
    pool: list[T] = list(iterable)
    return _pairs(pool, 1)


@overload
def combinations[T](iterable: _Iterable[T], r: Literal[3]) -> _Iterator[tuple[T, T, T]]:
    pool: list[T] = list(iterable)
    return _triples(pool, 1)


@overload
def combinations[T](iterable: _Iterable[T], r: Literal[4]) -> _Iterator[tuple[T, T, T, T]]:
    pool: list[T] = list(iterable)
    return ((a, b, c, d) for a, b, c, d in _selections(pool, 4, 1))


@overload
def combinations[T](iterable: _Iterable[T], r: int) -> _Iterator[tuple[T, ...]]:
    pool: list[T] = list(iterable)
    return _selections(pool, _checked_size(r), 1)


@overload
def combinations_with_replacement[T](iterable: _Iterable[T], r: Literal[2]) -> _Iterator[tuple[T, T]]:
    pool: list[T] = list(iterable)
    return _pairs(pool, 0)


@overload
def combinations_with_replacement[T](iterable: _Iterable[T], r: Literal[3]) -> _Iterator[tuple[T, T, T]]:
    pool: list[T] = list(iterable)
    return _triples(pool, 0)


@overload
def combinations_with_replacement[T](iterable: _Iterable[T], r: Literal[4]) -> _Iterator[tuple[T, T, T, T]]:
    pool: list[T] = list(iterable)
    return ((a, b, c, d) for a, b, c, d in _selections(pool, 4, 0))


@overload
def combinations_with_replacement[T](iterable: _Iterable[T], r: int) -> _Iterator[tuple[T, ...]]:
    pool: list[T] = list(iterable)
    return _selections(pool, _checked_size(r), 0)


def _pairs[T](pool: list[T], gap: int) -> _Iterator[tuple[T, T]]:
    for first in range(len(pool)):
        for second in range(first + gap, len(pool)):
            yield pool._item(first), pool._item(second)


def _triples[T](pool: list[T], gap: int) -> _Iterator[tuple[T, T, T]]:
    for first in range(len(pool)):
        for second in range(first + gap, len(pool)):
            for third in range(second + gap, len(pool)):
                yield pool._item(first), pool._item(second), pool._item(third)


def _selections[T](pool: list[T], size: int, gap: int) -> _Iterator[tuple[T, ...]]:
    """Each chosen place is at least `gap` after the one before."""
    if size and (size - 1) * gap >= len(pool):
        return
    places = [index * gap for index in range(size)]
    while True:
        yield _picked(pool, places, size)
        moved, highest = size - 1, len(pool) - 1
        while moved >= 0 and places[moved] == highest:
            moved, highest = moved - 1, highest - gap
        if moved < 0:
            return
        places[moved] += 1
        for index in range(moved + 1, size):
            places[index] = places[index - 1] + gap


def _checked_size(size: int) -> int:
    if size < 0:
        raise ValueError("r must be non-negative")
    return size


def _picked[T](pool: list[T], places: list[int], size: int) -> tuple[T, ...]:
    row: list[T] = []
    row._reserve(size)
    for index in range(size):
        row._push(pool._item(places._item(index)))
    return _freeze(row)
