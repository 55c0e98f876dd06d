# RUN: run-both -O0 %s | FileCheck %s --match-full-lines
# RUN: run-both -O2 --gc-stress %s | FileCheck %s --match-full-lines
# A struct is copied when it is assigned, and is changed where it lies.
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, Protocol

from terrace import Array, Final, Ptr, addressof, alignof, alloc, f32, free, offsetof, packed, sizeof, struct, u8, u16, u32, union, zeroed

SIZE = 3


@struct
class Point:
    x: int
    y: int = 7

    def move(self, step: int) -> None:
        self.x += step

    def twice(self) -> None:
        self.move(1)
        self.move(1)

    def __add__(self, other: "Point") -> "Point":
        return Point(self.x + other.x, self.y + other.y)

    @property
    def total(self) -> int:
        return self.x + self.y

    def __iter__(self) -> Iterator[int]:
        yield self.x
        yield self.y


@struct
class Line:
    ends: Array[Point, Literal[2]]
    name: Final[str] = "line"


class Owner:
    def __init__(self) -> None:
        self.at = Point(0)


a = Point(1)
b = a
b.x = 2
a.twice()
print(a, b, a + b, a.total, a == b, replace(a, x=2) == b, list(a), len({a, b, Point(3)}))
line = Line(Array[Point, 2](a, b))
other = line
line.ends[-1].move(10)
line.ends[0].y *= 2
print(line, other.ends, len(line.ends), [end.x for end in line.ends])
owner, points = Owner(), [a, b]
owner.at.move(5)
owner.at.y = 1
points[1].twice()
points[0] += b
print(owner.at, points, a)
maybe: Point | None = Point(0) if points else None
if maybe is not None:
    maybe.twice()
    maybe.y += 1
print(maybe)


def shared() -> Point:
    own = Point(0)

    def step() -> None:
        nonlocal own
        own.move(1)

    step()
    own.twice()
    return own


class Moves(Protocol):
    def move(self, step: int) -> None: ...


boxed: list[Moves] = [a]
boxed[0].move(100)
print(shared(), boxed, a.x)


@packed
class Header:
    kind: u8
    size: u32
    tag: Array[u8, SIZE]


@struct
class Padded:
    kind: u8
    inner: Header
    size: u32


@union
class Word:
    whole: u32
    halves: Array[u16, 2]
    real: f32


print(sizeof(Header), alignof(Header), sizeof(Padded), alignof(Padded), offsetof(Padded, "inner.tag"), sizeof(Word))
word = Word(real=1.0)
word.halves[0] = 1
print(hex(word.whole), word, zeroed(Padded))

block = alloc(Header, 3)
block[1].size = 0x01020304
(block + 2)[0].tag[2] = 9
raw = Ptr[u8](block)
print(raw[9], raw[23], (block + 2) - block, block < block + 1, bool(Ptr[u8]()), Ptr[u8](int(raw) + 9)[0], raw == block)
free(block)
inside = addressof(a.y)
inside[0] = 42
addressof(points[0])[0].x = -1
print(a, points[0].x)


@struct
class Circle:
    radius: float

    def grow(self) -> float:
        self.radius *= 2
        return self.radius


@struct
class Rectangle:
    width: float
    height: float

    def grow(self) -> float:
        self.width *= 2
        return self.width


type Shape = Circle | Rectangle


def area(shape: Shape) -> float:
    shape.grow()
    match shape:
        case Circle(radius):
            return 3 * radius * radius
        case Rectangle(width=1.0):
            return -1
        case Rectangle(width, height):
            return width * height


shapes: list[Shape] = [Circle(1), Rectangle(2, 3), Rectangle(0.5, 9)]
print([area(shape) for shape in shapes], shapes[0], sizeof(Shape))


@struct
class Node[T]:
    value: T
    next: "Ptr[Node[T]]"


first = Node(1, Ptr[Node[int]]())
second = Node(2, addressof(first))
print(second.next[0].value, sizeof(Node[u8]))


@struct
class Page:
    used: int
    data: Array[u8, 100000]


class Cache:
    def __init__(self) -> None:
        self.page = zeroed(Page)


def filled(page: Page) -> Page:
    page.data[99999] = 5
    page.used += 1
    return page


cache = Cache()
for place in range(len(cache.page.data)):
    cache.page.data[place] = u8(place)
pages = [cache.page, filled(cache.page)]
pages[0].data[0] = 8
print(cache.page.data[99999], [(page.used, page.data[0], page.data[-1]) for page in pages], pages.pop().data[1:3])
try:
    line.ends[2].x = 0
except IndexError as error:
    print(error)

# CHECK: Point(x=3, y=7) Point(x=2, y=7) Point(x=5, y=14) 10 False True [3, 7] 2
# CHECK-NEXT: Line(ends=[Point(x=3, y=14), Point(x=12, y=7)], name='line') [Point(x=3, y=7), Point(x=2, y=7)] 2 [3, 12]
# CHECK-NEXT: Point(x=5, y=1) [Point(x=5, y=14), Point(x=4, y=7)] Point(x=3, y=7)
# CHECK-NEXT: Point(x=2, y=8)
# CHECK-NEXT: Point(x=3, y=7) [Point(x=103, y=7)] 3
# CHECK-NEXT: 8 1 16 4 6 4
# CHECK-NEXT: 0x3f800001 Word(whole=1065353217, halves=[1, 16256], real=1.0000001) Padded(kind=0, inner=Header(kind=0, size=0, tag=[0, 0, 0]), size=0)
# CHECK-NEXT: 4 9 2 True False 4 True
# CHECK-NEXT: Point(x=3, y=42) -1
# CHECK-NEXT: [12.0, 12.0, -1.0] Circle(radius=1.0) 32
# CHECK-NEXT: 1 16
# CHECK-NEXT: 159 [(0, 8, 159), (1, 0, 5)] [1, 2]
# CHECK-NEXT: array index out of range
