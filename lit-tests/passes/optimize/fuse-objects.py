# RUN: terrace opt %s -p mem2reg,definite-fields,inline,canonicalize,fuse-objects | FileCheck %s
# RUN: terrace opt %s -O2 --to mem | FileCheck %s --check-prefix=MEM
# RUN: run-both %s | FileCheck %s --check-prefix=OUT --match-full-lines
from collections.abc import Iterator


class Point:
    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y

    def __sub__(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)


class Line:
    def __init__(self, start: Point, end: Point) -> None:
        self.start, self.end = start, end

    def width(self) -> float:
        return (self.end - self.start).x


class Link:
    def __init__(self, number: int) -> None:
        self.number = number


def evens(limit: int) -> Iterator[int]:
    for n in range(limit):
        if n % 2 == 0:
            yield n


def widths(count: int) -> float:
    total = 0.0
    for n in evens(count):
        total += Line(Point(1.0, 0.0), Point(n * 2.0, 0.0)).width()
    return total


def last_two(count: int) -> int:
    """An object that outlives its turn of the loop stays one."""
    older = newer = Link(0)
    for n in range(count):
        older, newer = newer, Link(n)
    return older.number * 10 + newer.number


# CHECK-NOT: class.new @main.{{Point|Line}}
# CHECK: class.new @main.Link
# CHECK-NOT: class.new @main.{{Point|Line}}
# MEM: mem.alloca !mem.struct<{{.*}}evens
# OUT: 9.0 23
print(widths(5), last_two(4))
