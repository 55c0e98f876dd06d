# RUN: run-both %s | FileCheck %s --match-full-lines
# Operators and built-ins use a class's special methods, also when only a subclass has them.
from __future__ import annotations


class Vector:
    def __init__(self, x: int, y: int) -> None:
        self.x, self.y = x, y

    def __add__(self, other: Vector) -> Vector:
        return Vector(self.x + other.x, self.y + other.y)

    def __rmul__(self, factor: int) -> Vector:
        return Vector(factor * self.x, factor * self.y)

    def __neg__(self) -> Vector:
        return -1 * self

    def __eq__(self, other: Vector) -> bool:
        return self.x == other.x and self.y == other.y

    def __lt__(self, other: Vector) -> bool:
        return self.x < other.x

    def __getitem__(self, index: int) -> int:
        return self.y if index else self.x

    def __call__(self, scale: int = 2) -> int:
        return self.x * scale

    def __repr__(self) -> str:
        return f"Vector({self.x}, {self.y})"


class Plain:
    def __repr__(self) -> str:
        return "plain"


class Sized(Plain):
    def __len__(self) -> int:
        return 0


class Sure(Sized):
    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return "sure"


v = Vector(1, 2)
w = v
w += 3 * v
print(v, w, -v, v == Vector(1, 2), v != w, w > v, v[1], v(), v(scale=5), [v], Vector(4, 8) in [v, w], max(v, w))
things = [Plain(), Sized(), Sure()]
for thing in things:
    print(thing, bool(thing), thing or "false", thing == things[0])
print(things)

# CHECK: Vector(1, 2) Vector(4, 8) Vector(-1, -2) True True True 2 2 5 [Vector(1, 2)] True Vector(4, 8)
# CHECK-NEXT: plain True plain True
# CHECK-NEXT: plain False false False
# CHECK-NEXT: sure True sure False
# CHECK-NEXT: [plain, plain, plain]
