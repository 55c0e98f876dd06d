# RUN: run-both %s | FileCheck %s --match-full-lines
# Values that are known only as `object`, or by a protocol, keep their kinds.
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, cast


@dataclass
class Point:
    x: int
    y: int


class Holder:
    def __init__(self, value: object) -> None:
        self.value = value


class Comparable(Protocol):
    def __lt__(self, other: "Comparable", /) -> bool: ...


class Source[T](Protocol):
    def read(self) -> T: ...

    def twice(self) -> list[T]:
        return [self.read(), self.read()]


class Counter(Source[int]):
    count = 0

    def read(self) -> int:
        self.count += 1
        return self.count


def describe(holder: Holder) -> str:
    value = holder.value
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, (int, float)):
        return f"number {value + 1}"
    if isinstance(value, str):
        return value.upper()
    if isinstance(value, Point):
        return f"point {value.x}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(describe(Holder(item)) for item in value) + "]"
    return f"other {type(value).__name__}"


def total(numbers: Iterable[float]) -> float:
    return sum(numbers, 0.0)


def middle(items: Sequence[str]) -> str:
    return f"{items[len(items) // 2]} {list(items[1:])} {'a' in items} {list(reversed(items))} {items.count('a')}"


def lookup(table: Mapping[str, int]) -> str:
    return f"{table['a']} {table.get('z')} {table.get('z', 0)} {list(table.items())} {'a' in table}"


def first[T](source: Source[T]) -> list[T]:
    return source.twice()


things: list[object] = [None, True, 1, 2.5, "a", Point(1, 2), [1, "b"], (3, (4,)), {1: 2}, Point, 1.0]
print([describe(Holder(thing)) for thing in things])
print(
    things[:-2], [bool(thing) for thing in things], things.count(1), things.index("a"), Point(1, 2) in things
)
print(things[2] == things[-1], things[4] != "a", things[9] is Point, things[1] is True, things[0] == 0)
print(f"{things[3]:.2f} {things[4]!r:>5}", cast(int, things[2]) + 1, hash(things[2]))
keys: dict[Hashable, int] = {1: 1, "a": 2, (1, 2): 3}
print(keys[1.0], keys[(1, 2)], keys)
print(total([0.5]), total({1.5: 0}), total(n / 2 for n in range(3)), total((1.0, 2.0)), total([]))
print(middle(["a", "b"]), middle("cab"), middle(("x", "y", "z")), lookup({"a": 1}), first(Counter()))
marker = object()
print(marker is marker, marker == object(), type(marker).__name__, type(things[3]) is float, type(1) == int)
for candidate in things[3:9]:
    try:
        print(hash(candidate) == hash(candidate))
    except TypeError as error:
        print(error)

# CHECK: ['nothing', 'yes', 'number 2', 'number 3.5', 'A', 'point 1', '[number 2, B]', '[number 4, [number 5]]', 'other dict', 'other type', 'number 2.0']
# CHECK-NEXT: [None, True, 1, 2.5, 'a', Point(x=1, y=2), [1, 'b'], (3, (4,)), {1: 2}] [False, True, True, True, True, True, True, True, True, True, True] 3 4 True
# CHECK-NEXT: True False True True False
# CHECK-NEXT: 2.50   'a' 2 1
# CHECK-NEXT: 1 3 {1: 1, 'a': 2, (1, 2): 3}
# CHECK-NEXT: 0.5 1.5 1.5 3.0 0.0
# CHECK-NEXT: b ['b'] True ['b', 'a'] 1 a ['a', 'b'] True ['b', 'a', 'c'] 1 y ['y', 'z'] False ['z', 'y', 'x'] 0 1 None 0 [('a', 1)] True [1, 2]
# CHECK-NEXT: True False object True True
# CHECK-NEXT: True
# CHECK-NEXT: True
# CHECK-NEXT: unhashable type: 'Point'
# CHECK-NEXT: unhashable type: 'list'
# CHECK-NEXT: True
# CHECK-NEXT: unhashable type: 'dict'
