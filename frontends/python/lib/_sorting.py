"""A stable merge sort, which only asks whether one item is less than another."""

from _machine import Ptr, allocate


def sorted_copy[T](items: Ptr[T], length: int, key: object, reverse: bool) -> Ptr[T]:
    """Reversing before and after keeps equal items in their order."""
    last = length - 1
    result: Ptr[T] = allocate(length)
    if key is None:
        for index in range(length):
            result[last - index if reverse else index] = items[index]
        result = merge_sort(result, length, lambda one, other: one < other)
    elif length > 0:
        ranked = room_for((key(items[0]), items[0]), last if reverse else 0, length)
        for index in range(1, length):
            ranked[last - index if reverse else index] = (key(items[index]), items[index])
        ranked = merge_sort(ranked, length, lambda one, other: ranks_lower(one[0], other[0]))
        for index in range(length):
            result[index] = ranked[index][1]
    if reverse:
        for index in range(length // 2):
            result[index], result[last - index] = result[last - index], result[index]
    return result


def ranks_lower[R](rank: R, other: R) -> bool:
    if rank is None or other is None:
        raise unordered("<", rank, other)
    return True if rank < other else False


def unordered[A, B](operator: str, left: A, right: B) -> TypeError:
    """A key's type may include `None`, as that of `key=table.get` does. Only a key that is `None` is an error."""
    names = f"'{type(left).__name__}' and '{type(right).__name__}'"
    return TypeError(f"'{operator}' not supported between instances of {names}")


def room_for[T](first: T, place: int, length: int) -> Ptr[T]:
    items: Ptr[T] = allocate(length)
    items[place] = first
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
    left, right = start, middle
    for place in range(start, stop):
        if left == middle or (right < stop and is_less(source[right], source[left])):
            target[place] = source[right]
            right += 1
        else:
            target[place] = source[left]
            left += 1
