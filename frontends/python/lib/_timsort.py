"""CPython's sort, for items whose order may be partial or whose comparisons may have effects."""

from typing import final

from _machine import Ptr, allocate, copy_items

GALLOP_STREAK = 7


@final
class RunSorter[T, Less]:
    """Timsort with powersort's order of merges.

    It makes the very comparisons that CPython does. They decide the result where the order is partial, as among
    sets or with a NaN, and a program can watch them.
    """

    items: Ptr[T]
    length: int
    is_less: Less
    spare: Ptr[T]
    # How often one run must win in a row before a merge starts to gallop.
    patience: int

    def __init__(self, items: Ptr[T], length: int, is_less: Less) -> None:
        self.items, self.length, self.is_less, self.patience = items, length, is_less, GALLOP_STREAK
        self.spare = allocate(length // 2 if length >= 64 else 0)

    def sort(self) -> None:
        length = self.length
        halvings = max(length.bit_length() - 6, 0)
        shortest = -(-length >> halvings)
        # Where each unmerged run starts, and the depth of each boundary between two.
        starts: list[int] = []
        depths: list[int] = []
        start = 0
        while start < length:
            ordered = self.take_run(self.items + start, length - start)
            stop = start + max(ordered, min(shortest, length - start))
            self.extend_run(self.items + start, ordered, stop - start)
            if starts:
                depth = boundary_depth(starts[-1] + start, start + stop, length)
                while depths and depths[-1] > depth:
                    depths.pop()
                    self.merge(starts[-2], starts.pop(), start)
                depths.append(depth)
            starts.append(start)
            start = stop
        starts.append(length)
        while len(starts) > 2:
            is_lopsided = len(starts) > 3 and starts[-3] - starts[-4] < length - starts[-2]
            middle = len(starts) - (3 if is_lopsided else 2)
            self.merge(starts[middle - 1], starts[middle], starts[middle + 1])
            starts.pop(middle)

    def rise_end(self, items: Ptr[T], stop: int, limit: int) -> int:
        while stop < limit and not self.is_less(items[stop], items[stop - 1]):
            stop += 1
        return stop

    def take_run(self, items: Ptr[T], limit: int) -> int:
        """The length of the run at `items`. One that falls is turned round, without reordering equal items."""
        stop = self.rise_end(items, 1, limit)
        if stop == limit or (stop > 1 and self.is_less(items[0], items[stop - 1])):
            return stop
        reverse_run(items, 0, stop)
        level, stop = stop, stop + 1
        while stop < limit:
            if self.is_less(items[stop], items[stop - 1]):
                reverse_run(items, level, stop)
                level = stop
            elif self.is_less(items[stop - 1], items[stop]):
                break
            stop += 1
        reverse_run(items, level, stop)
        reverse_run(items, 0, stop)
        return self.rise_end(items, stop, limit)

    def extend_run(self, items: Ptr[T], ordered: int, length: int) -> None:
        for index in range(ordered, length):
            item = items[index]
            place = self.bisect(item, True, items, 0, index)
            copy_items(items + place + 1, items + place, index - place)
            items[place] = item

    def goes_after(self, item: T, other: T, if_equal: bool) -> bool:
        return not self.is_less(item, other) if if_equal else bool(self.is_less(other, item))

    def bisect(self, item: T, after_equals: bool, items: Ptr[T], low: int, high: int) -> int:
        while low < high:
            middle = (low + high) >> 1
            if self.goes_after(item, items[middle], after_equals):
                low = middle + 1
            else:
                high = middle
        return low

    def gallop(self, item: T, after_equals: bool, items: Ptr[T], length: int, hint: int) -> int:
        """The place of an item, sought in ever longer steps from `hint`."""
        is_after = self.goes_after(item, items[hint], after_equals)
        direction, limit = (1, length - hint) if is_after else (-1, hint + 1)
        near, far = 0, 1
        while far < limit and self.goes_after(item, items[hint + direction * far], after_equals) == is_after:
            near, far = far, 2 * far + 1
        far = min(far, limit)
        low, high = (hint + near, hint + far) if is_after else (hint - far, hint - near)
        return self.bisect(item, after_equals, items, low + 1, high)

    def merge(self, start: int, middle: int, stop: int) -> None:
        """Leaves out the ends that are in place, and sets the shorter of the rests aside."""
        items = self.items
        start += self.gallop(items[middle], True, items + start, middle - start, 0)
        if start == middle:
            return
        right = self.gallop(items[middle - 1], False, items + middle, stop - middle, stop - middle - 1)
        if middle - start <= right:
            self.merge_upwards(items + start, middle - start, right)
        elif right > 0:
            self.merge_downwards(items + start, middle - start, right)

    def merge_upwards(self, items: Ptr[T], left_length: int, right_length: int) -> None:
        """The right run's first item is known to be the least, and the left run's last the greatest."""
        spare, stop, last = self.spare, left_length + right_length, left_length - 1
        copy_items(spare, items, left_length)
        items[0] = items[left_length]
        # The next place to fill is `left + right - left_length`. A streak of the right run is negative.
        left, right, streak, is_galloping = 0, left_length + 1, 0, False
        while left < last and right < stop:
            if not is_galloping:
                if self.is_less(items[right], spare[left]):
                    items[left + right - left_length] = items[right]
                    right, streak = right + 1, min(streak, 0) - 1
                else:
                    items[left + right - left_length] = spare[left]
                    left, streak = left + 1, max(streak, 0) + 1
                if abs(streak) >= self.patience and left < last and right < stop:
                    is_galloping, streak, self.patience = True, 0, self.patience + 1
                continue
            self.patience = max(self.patience - 1, 1)
            lefts = self.gallop(items[right], True, spare + left, left_length - left, 0)
            copy_items(items + (left + right - left_length), spare + left, lefts)
            left += lefts
            if left >= last:
                break
            items[left + right - left_length], right = items[right], right + 1
            if right == stop:
                break
            rights = self.gallop(spare[left], False, items + right, stop - right, 0)
            copy_items(items + (left + right - left_length), items + right, rights)
            right += rights
            if right == stop:
                break
            items[left + right - left_length], left = spare[left], left + 1
            if max(lefts, rights) < GALLOP_STREAK and left < last:
                is_galloping, self.patience = False, self.patience + 1
        copy_items(items + (left + right - left_length), items + right, stop - right)
        copy_items(items + (left + right_length), spare + left, left_length - left)

    def merge_downwards(self, items: Ptr[T], left: int, right: int) -> None:
        """As `merge_upwards`, from the other end. `left` and `right` count the items that are yet to be placed."""
        spare = self.spare
        copy_items(spare, items + left, right)
        items[left + right - 1] = items[left - 1]
        left, streak, is_galloping = left - 1, 0, False
        while left > 0 and right > 1:
            if not is_galloping:
                if self.is_less(spare[right - 1], items[left - 1]):
                    items[left + right - 1] = items[left - 1]
                    left, streak = left - 1, max(streak, 0) + 1
                else:
                    items[left + right - 1] = spare[right - 1]
                    right, streak = right - 1, min(streak, 0) - 1
                if abs(streak) >= self.patience and left > 0 and right > 1:
                    is_galloping, streak, self.patience = True, 0, self.patience + 1
                continue
            self.patience = max(self.patience - 1, 1)
            lefts = left - self.gallop(spare[right - 1], True, items, left, left - 1)
            left -= lefts
            copy_items(items + (left + right), items + left, lefts)
            if left == 0:
                break
            right -= 1
            items[left + right] = spare[right]
            if right == 1:
                break
            rights = right - self.gallop(items[left - 1], False, spare, right, right - 1)
            right -= rights
            copy_items(items + (left + right), spare + right, rights)
            if right <= 1:
                break
            left -= 1
            items[left + right] = items[left]
            if max(lefts, rights) < GALLOP_STREAK and left > 0:
                is_galloping, self.patience = False, self.patience + 1
        copy_items(items + right, items, left)
        copy_items(items, spare, right)


def boundary_depth(one: int, other: int, length: int) -> int:
    """How many halvings of the list it takes to part two runs' middles, which are given doubled."""
    depth = 1
    while one >= length or other < length:
        passed = length if one >= length else 0
        one, other, depth = 2 * (one - passed), 2 * (other - passed), depth + 1
    return depth


def reverse_run[T](items: Ptr[T], start: int, stop: int) -> None:
    while start < stop - 1:
        stop -= 1
        items[start], items[stop] = items[stop], items[start]
        start += 1
