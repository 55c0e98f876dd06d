# RUN: run-both %s | FileCheck %s --match-full-lines
# `==` between values of `object` asks the operands that CPython asks, in its order.
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import NamedTuple


class Plain:
    pass


class Asked(Plain):
    def __eq__(self, other: object) -> bool:
        print("asked about", type(other).__name__)
        return NotImplemented


class Wild:
    def __eq__(self, other: object) -> bool:
        return True


class Other:
    pass


@dataclass
class Point:
    x: int


@dataclass
class Deeper(Point):
    pass


class Same(Point):
    pass


@dataclass
class Box[T]:
    value: T


class Pair(NamedTuple):
    x: int


class Level(IntEnum):
    LOW = 1


class Colour(Enum):
    RED = 1


things: list[object] = [
    Plain(),
    Asked(),
    Wild(),
    Other(),
    Point(1),
    Point(1),
    Point(2),
    Deeper(1),
    Same(1),
    Same(1),
    Box(1),
    Box(1.0),
    Pair(1),
    (1,),
    Level.LOW,
    1,
    Colour.RED,
    KeyError(),
    None,
]
for left in things:
    print("".join(str(int(left == right)) for right in things))
print([Point(1) == each for each in things].count(True), [Other() != each for each in things].count(False))

# CHECK: asked about Plain
# CHECK-NEXT: 1010000000000000000
# CHECK-NEXT: asked about Plain
# CHECK-NEXT: asked about Asked
# CHECK-NEXT: asked about Asked
# CHECK-NEXT: asked about Wild
# CHECK-NEXT: asked about Other
# CHECK-NEXT: asked about Point
# CHECK-NEXT: asked about Point
# CHECK-NEXT: asked about Point
# CHECK-NEXT: asked about Deeper
# CHECK-NEXT: asked about Same
# CHECK-NEXT: asked about Same
# CHECK-NEXT: asked about Box
# CHECK-NEXT: asked about Box
# CHECK-NEXT: asked about Pair
# CHECK-NEXT: asked about tuple
# CHECK-NEXT: asked about Level
# CHECK-NEXT: asked about int
# CHECK-NEXT: asked about Colour
# CHECK-NEXT: asked about KeyError
# CHECK-NEXT: asked about NoneType
# CHECK-NEXT: 0110000000000000000
# CHECK-NEXT: 1111111111111111111
# CHECK-NEXT: asked about Other
# CHECK-NEXT: 0011000000000000000
# CHECK-NEXT: asked about Point
# CHECK-NEXT: 0010110000000000000
# CHECK-NEXT: asked about Point
# CHECK-NEXT: 0010110000000000000
# CHECK-NEXT: asked about Point
# CHECK-NEXT: 0010001000000000000
# CHECK-NEXT: asked about Deeper
# CHECK-NEXT: 0010000100000000000
# CHECK-NEXT: asked about Same
# CHECK-NEXT: 0010000011000000000
# CHECK-NEXT: asked about Same
# CHECK-NEXT: 0010000011000000000
# CHECK-NEXT: asked about Box
# CHECK-NEXT: 0010000000110000000
# CHECK-NEXT: asked about Box
# CHECK-NEXT: 0010000000110000000
# CHECK-NEXT: asked about Pair
# CHECK-NEXT: 0010000000001100000
# CHECK-NEXT: asked about tuple
# CHECK-NEXT: 0010000000001100000
# CHECK-NEXT: asked about Level
# CHECK-NEXT: 0010000000000011000
# CHECK-NEXT: asked about int
# CHECK-NEXT: 0010000000000011000
# CHECK-NEXT: asked about Colour
# CHECK-NEXT: 0010000000000000100
# CHECK-NEXT: asked about KeyError
# CHECK-NEXT: 0010000000000000010
# CHECK-NEXT: asked about NoneType
# CHECK-NEXT: 0010000000000000001
# CHECK-NEXT: asked about Point
# CHECK-NEXT: asked about Other
# CHECK-NEXT: 3 1
