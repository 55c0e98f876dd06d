"""Stable sorts, which only ask whether one item is less than another."""

from typing import overload

from _faults import _unordered
from _machine import Ptr, allocate, copy_items
from _timsort import RunSorter, reverse_run


def sorted_copy[T](items: Ptr[T], length: int, key: object, reverse: bool) -> Ptr[T]:
    """Reversing before and after keeps equal items in their order."""
    last = length - 1
    result: Ptr[T] = allocate(length)
    if length == 0:
        return result
    if key is None:
        copy_items(result, items, length)
        if reverse:
            reverse_run(result, 0, length)
        result = sort_like(result[0], result, length, lambda one, other: one < other)
    else:
        ranked = room_for((key(items[0]), items[0]), last if reverse else 0, length)
        for index in range(1, length):
            ranked[last - index if reverse else index] = (key(items[index]), items[index])
        ranked = sort_like(ranked[0][0], ranked, length, lambda one, other: ranks_lower(one[0], other[0]))
        for index in range(length):
            result[index] = ranked[index][1]
    if reverse:
        reverse_run(result, 0, length)
    return result


def ranks_lower[R](rank: R, other: R) -> bool:
    """A key's type may include `None`, as that of `key=table.get` does. Only a key that is `None` is an error."""
    if rank is None or other is None:
        raise _unordered(rank, "<", other)
    return True if rank < other else False


def room_for[T](first: T, place: int, length: int) -> Ptr[T]:
    items: Ptr[T] = allocate(length)
    items[place] = first
    return items


@overload
def sort_like[T](
    rank: bool | int | str | tuple[bool | int | str, ...], items: Ptr[T], length: int, is_less: object
) -> Ptr[T]:
    """Ranks of this type have a total order, so every stable sort agrees, and the one with the least code will do."""
    return merge_sort(items, length, is_less)


@overload
def sort_like[R, T](rank: R, items: Ptr[T], length: int, is_less: object) -> Ptr[T]:
    RunSorter(items, length, is_less).sort()
    return items


def merge_sort[T](items: Ptr[T], length: int, is_less: object) -> Ptr[T]:
    """Returns the block that has the sorted items, which is `items` or another."""
    width = 16
    for start in range(0, length, width):
        insertion_sort(items, start, min(start + width, length), is_less)
    spare: Ptr[T] = allocate(length) if length > width else items
    while width < length:
        for start in range(0, length, 2 * width):
            merge(items, spare, start, min(start + width, length), min(start + 2 * width, length), is_less)
        items, spare, width = spare, items, 2 * width
    return items


def insertion_sort[T](items: Ptr[T], start: int, stop: int, is_less: object) -> None:
    for index in range(start + 1, stop):
        item, place = items[index], index
        while place > start and is_less(item, items[place - 1]):
            items[place] = items[place - 1]
            place -= 1
        items[place] = item


def merge[T](source: Ptr[T], target: Ptr[T], start: int, middle: int, stop: int, is_less: object) -> None:
    left, right, place = start, middle, start
    # Runs that are in order already are only copied.
    if middle < stop and is_less(source[middle], source[middle - 1]):
        while left < middle and right < stop:
            if is_less(source[right], source[left]):
                target[place], right = source[right], right + 1
            else:
                target[place], left = source[left], left + 1
            place += 1
    copy_items(target + place, source + left, middle - left)
    copy_items(target + right, source + right, stop - right)
