"""`heapq`. Programs print their heaps and rely on the order of ties, so items move as they do in CPython."""

from __future__ import annotations

from typing import final

from _compiler import Inferred, has_method
from _iterators import _step
from _machine import shift_right, wrapping_add, wrapping_subtract
from _objects import _matches
from _protocols import _Iterable, _Iterator
from _sorting import ranks_lower


def heappush[T](heap: list[T], item: T, /) -> None:
    heap.append(item)
    _rise(heap, 0, heap._length - 1, _less)


def heappop[T](heap: list[T], /) -> T:
    if not heap:
        raise IndexError("index out of range")
    last = heap.pop()
    return _replace_top(heap, last, _less) if heap else last


def heapreplace[T](heap: list[T], item: T, /) -> T:
    if not heap:
        raise IndexError("index out of range")
    return _replace_top(heap, item, _less)


def heappushpop[T](heap: list[T], item: T, /) -> T:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify[T](heap: list[T], /) -> None:
    _arrange(heap, _less)


def _less[T](one: T, other: T) -> bool:
    return True if one < other else False


def _arrange[T](heap: list[T], is_above: object) -> None:
    for place in range(heap._length // 2 - 1, -1, -1):
        _sink(heap, place, is_above)


def _replace_top[T](heap: list[T], item: T, is_above: object) -> T:
    top, heap._items[0] = heap._items[0], item
    _sink(heap, 0, is_above)
    return top


def _rise[T](heap: list[T], top: int, place: int, is_above: object) -> None:
    """Each step is a whole swap, so a comparison that raises loses no item."""
    items, length = heap._items, heap._length
    item = items[place]
    while place > top:
        parent = shift_right(wrapping_subtract(place, 1), 1)
        other = items[parent]
        goes_on = is_above(item, other)
        _check_length(heap, length)
        if not goes_on:
            return
        items[parent], items[place], place = item, other, parent


def _sink[T](heap: list[T], top: int, is_above: object) -> None:
    """Most items belong near the leaves, so going all the way down and back takes the fewest comparisons."""
    items, length, place = heap._items, heap._length, top
    item = items[place]
    while place < shift_right(length, 1):
        child = wrapping_add(wrapping_add(place, place), 1)
        sibling = wrapping_add(child, 1)
        if sibling < length:
            child = wrapping_add(child, 0 if is_above(items[child], items[sibling]) else 1)
            _check_length(heap, length)
        items[place], items[child] = items[child], item
        place = child
    _rise(heap, top, place, is_above)


def _check_length[T](heap: list[T], length: int) -> None:
    if heap._length != length:
        raise RuntimeError("list changed size during iteration")


def nsmallest[T](n: int, iterable: _Iterable[T], key: object = None) -> list[T]:
    if n == 1:
        return _only(min(((item,) for item in iterable), key=lambda each: _rank(each[0], key), default=None))
    return _leading(n, iterable, key, False)


def nlargest[T](n: int, iterable: _Iterable[T], key: object = None) -> list[T]:
    if n == 1:
        return _only(max(((item,) for item in iterable), key=lambda each: _rank(each[0], key), default=None))
    return _leading(n, iterable, key, True)


def _only[T](found: tuple[T] | None) -> list[T]:
    return [] if found is None else [found[0]]


@final
class _Ranked[R, T]:
    rank: R
    order: int
    item: T

    def __init__(self, rank: R, order: int, item: T) -> None:
        self.rank, self.order, self.item = rank, order, item

    def __lt__(self, other: _Ranked[R, T], /) -> bool:
        return (
            self.order < other.order
            if _matches(self.rank, other.rank)
            else ranks_lower(self.rank, other.rank)
        )


def _rank[T](item: T, key: object) -> Inferred:
    return item if key is None else key(item)


def _leading[T](count: int, iterable: _Iterable[T], key: object, reverse: bool) -> list[T]:
    """The first `count` items in sorted order. A heap holds the best so far, with the worst of them on top."""
    if has_method(iterable, "__len__") and count >= len(iterable):
        return sorted(iterable, key=key, reverse=reverse)
    items, direction = iterable.__iter__(), -1 if reverse else 1
    first = zip(range(count), items, strict=False)
    kept = [_Ranked(_rank(item, key), index * direction, item) for index, item in first]
    if not kept:
        return []

    def is_worse(one: object, other: object) -> bool:
        return one < other if reverse else other < one

    _arrange(kept, is_worse)
    order = count * direction
    for item in items:
        rank, worst = _rank(item, key), kept[0].rank
        if ranks_lower(worst, rank) if reverse else ranks_lower(rank, worst):
            _replace_top(kept, _Ranked(rank, order, item), is_worse)
            order += direction
    kept.sort(reverse=reverse)
    return [entry.item for entry in kept]


def merge[T](*iterables: _Iterable[T], key: object = None, reverse: bool = False) -> _Iterator[T]:
    sources: list[_Iterator[T]] = [iter(iterable) for iterable in iterables]
    direction = -1 if reverse else 1
    heads = [
        ((_rank(first[0], key), index * direction), first[0])
        for index, source in enumerate(sources)
        if (first := _step(source)) is not None
    ]

    def is_earlier(one: object, other: object) -> bool:
        return _less(other[0], one[0]) if reverse else _less(one[0], other[0])

    _arrange(heads, is_earlier)
    while len(heads) > 1:
        (_, order), item = heads[0]
        yield item
        following = _step(sources[abs(order)])
        if following is None:
            last = heads.pop()
            _replace_top(heads, last, is_earlier)
        else:
            _replace_top(heads, ((_rank(following[0], key), order), following[0]), is_earlier)
    for (_, order), item in heads:
        yield item
        for item in sources[abs(order)]:
            yield item
