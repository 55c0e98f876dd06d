"""`range` as a value. A `for` loop over a call of `range` makes none."""

from __future__ import annotations

from typing import final, overload

from _compiler import intrinsic
from _iterators import _counted, _counted_down
from _machine import unsigned_divide, unsigned_less, wrapping_add, wrapping_multiply, wrapping_subtract
from _protocols import _Iterator
from _tuples import _hash_item, _hash_start


@final
class range:
    _start: int
    _stop: int
    _step: int
    _length: int

    @property
    def start(self) -> int:
        return self._start

    @property
    def stop(self) -> int:
        return self._stop

    @property
    def step(self) -> int:
        return self._step

    def __len__(self) -> int:
        if self._length < 0:
            raise OverflowError("Python int too large to convert to C ssize_t")
        return self._length

    def __bool__(self) -> bool:
        return self._length != 0

    def _has_item(self, index: int) -> bool:
        return index != self._length

    def _item(self, index: int) -> int:
        return wrapping_add(self._start, wrapping_multiply(index, self._step))

    def __getitem__(self, index: int, /) -> int:
        if index < 0:
            index = wrapping_add(index, self._length)
        if not unsigned_less(index, self._length):
            raise IndexError("range object index out of range")
        return self._item(index)

    def __iter__(self) -> _Iterator[int]:
        return _counted(self)

    def __reversed__(self) -> _Iterator[int]:
        return _counted_down(self, len(self))

    def _slice(self, start: int | None, stop: int | None, step: int | None) -> range:
        places = _slice_places(len(self), start, stop, step)
        first, end = self._start + places._start * self._step, self._start + places._stop * self._step
        return range(first, end, self._step * places._step)

    def __contains__[T: object](self, number: T, /) -> bool:
        if isinstance(number, int):
            if self._step > 0:
                is_between = self._start <= number < self._stop
            else:
                is_between = self._stop < number <= self._start
            return is_between and number % self._step == self._start % self._step
        for item in self:
            if item == number:
                return True
        return False

    def count[T: object](self, number: T, /) -> int:
        return sum(item == number for item in self) if not isinstance(number, int) else int(number in self)

    @overload
    def index[T: object](self, number: T, start: int, /, *stop: int) -> int:
        """A call on a `Sequence` may come here, so it cannot be refused."""
        raise TypeError(f"range.index() takes exactly one argument ({2 + len(stop)} given)")

    @overload
    def index[T: object](self, number: T, /) -> int:
        if isinstance(number, int):
            if number not in self:
                raise ValueError(f"{number!r} is not in range")
            return (number - self._start) // self._step
        for index, item in enumerate(self):
            if item == number:
                return index
        raise ValueError("sequence.index(x): x not in sequence")

    def __hash__(self) -> int:
        length = len(self)
        return hash((length, self._start if length else None, self._step if length > 1 else None))

    def __eq__(self, other: range, /) -> bool:
        if self._length != other._length or self._length == 0:
            return self._length == other._length
        return self._start == other._start and (self._length == 1 or self._step == other._step)

    def __repr__(self) -> str:
        step = "" if self._step == 1 else f", {self._step}"
        return f"range({self._start}, {self._stop}{step})"


@intrinsic("class.new")
def _blank_range() -> range: ...


def _range_length(start: int, stop: int, step: int) -> int:
    """The number of items, which is unsigned: there may be more than the largest `int`."""
    if step == 0:
        raise ValueError("range() arg 3 must not be zero")
    if step < 0:
        start, stop, step = stop, start, wrapping_subtract(0, step)
    if start >= stop:
        return 0
    return wrapping_add(unsigned_divide(wrapping_subtract(wrapping_subtract(stop, start), 1), step), 1)


@overload
def _new_range(stop: int, /) -> range:
    return range(0, stop)


@overload
def _new_range(start: int, stop: int, step: int = 1, /) -> range:
    numbers = _blank_range()
    numbers._start, numbers._stop, numbers._step = start, stop, step
    numbers._length = _range_length(start, stop, step)
    return numbers


@final
class slice:
    _start: int | None
    _stop: int | None
    _step: int | None

    @overload
    def __init__(self, stop: int | None, /) -> None:
        self._start, self._stop, self._step = None, stop, None

    @overload
    def __init__(self, start: int | None, stop: int | None, step: int | None = None, /) -> None:
        self._start, self._stop, self._step = start, stop, step

    @property
    def start(self) -> int | None:
        return self._start

    @property
    def stop(self) -> int | None:
        return self._stop

    @property
    def step(self) -> int | None:
        return self._step

    def indices(self, length: int, /) -> tuple[int, int, int]:
        if length < 0:
            raise ValueError("length should not be negative")
        places = _slice_places(length, self._start, self._stop, self._step)
        return places._start, places._stop, places._step

    def __eq__(self, other: slice, /) -> bool:
        return self._start == other._start and self._stop == other._stop and self._step == other._step

    def __hash__(self) -> int:
        return _hash_item(_hash_item(_hash_item(_hash_start(), self._start), self._stop), self._step)

    def __repr__(self) -> str:
        return f"slice({self._start}, {self._stop}, {self._step})"


def _slice_places(length: int, start: int | None, stop: int | None, step: int | None) -> range:
    """The indices that a slice takes of a sequence."""
    if step is None:
        step = 1
    if step == 0:
        raise ValueError("slice step cannot be zero")
    low, high = (0, length) if step > 0 else (-1, length - 1)
    first = _clamped(start, length, low, high) if start is not None else low if step > 0 else high
    end = _clamped(stop, length, low, high) if stop is not None else high if step > 0 else low
    return range(first, end, step)


def _clamped(index: int, length: int, low: int, high: int) -> int:
    return max(index + length, low) if index < 0 else min(index, high)


def _slice_of(start: int | None, stop: int | None, step: int | None) -> slice:
    return slice(start, stop, step)


def _bounds_of(part: slice) -> tuple[int | None, int | None, int | None]:
    return part._start, part._stop, part._step
