# RUN: run-both %s | FileCheck %s --match-full-lines
# Idioms that lean on several features at once.
from enum import IntEnum
from typing import Any, Callable, NamedTuple, Protocol, TypeVar, cast, overload


class Rank(IntEnum):
    A = 1


class Step(NamedTuple):
    x: int

    def __sub__(self, o: "Step") -> "Step":
        return Step(self.x - o.x)


class Namer:
    def __add__(self, o: Rank) -> str:
        return o.name


print(Step(3) - Step(1))
print(Namer() + Rank.A)


class Level(IntEnum):
    A = 1


class Point(NamedTuple):
    x: int


class Shower:
    def __add__(self, o: object) -> str:
        return repr(o)


print(Shower() + Point(1), Shower() + Level.A)


class Keyed(NamedTuple):
    x: int
    y: int

    def __eq__(self, o: object) -> bool:
        return isinstance(o, Keyed) and o.x == self.x


print(Keyed(1, 2) == Keyed(1, 3), Keyed(1, 2) != Keyed(1, 3))


class Shape(Protocol):
    def area(self) -> float: ...


class Sq(Shape):
    def area(self) -> int:
        return 4


def show(s: Shape) -> None:
    print(s.area())


show(Sq())


def doubled(xs: list[int]) -> int:
    return sum(n for x in xs if (n := x * 2) > 2)


print(doubled([1, 2, 3]))

freq = {}
for w in ["a", "b", "a"]:
    freq[w] = freq.get(w, 0) + 1
print(freq)


def size(x: list[int] | Callable[[], int]) -> int:
    if isinstance(x, list):
        return len(x)
    return x()


print(size([1]))


def only(x: list[int] | Callable[[], int]) -> int:
    match x:
        case [y]:
            return y
    return 0


print(only([1]))

F = TypeVar("F", bound=Callable[..., Any])


def logged(f: F) -> F:
    def w(*a: Any, **k: Any) -> Any:
        return f(*a, **k)

    return cast(F, w)


@logged
def add(a: int) -> int:
    return a + 1


print(add(1))


@overload
def get(k: int) -> int | None: ...
@overload
def get[D](k: int, d: D) -> int | D: ...
def get[D](k: int, d: D | None = None) -> int | D | None:
    return k or d


print(get(1))


class Counted[**P, R]:
    def __init__(self, f: Callable[P, R]) -> None:
        self.f = f

    def __call__(self, *a: P.args, **k: P.kwargs) -> R:
        return self.f(*a, **k)


@Counted
def sq(x: int) -> int:
    return x * x


print(sq(2))


class Base:
    def __init__(self, name: str) -> None:
        self.name = name


class Timed(Base):
    def __init__(self, *args: Any, t: int = 0, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.t = t


print(Timed("b", t=3).name)


def cmd(f: Callable[[int], int]) -> Callable[[int], int]:
    print(f.__name__)
    return f


@cmd
def dbl(x: int) -> int:
    return 2 * x


def derives(one: type[Base], other: type[Base]) -> bool:
    return issubclass(one, other)


print(derives(Timed, Base), derives(Base, Timed))

# CHECK: Step(x=2)
# CHECK-NEXT: A
# CHECK-NEXT: Point(x=1) <Level.A: 1>
# CHECK-NEXT: True True
# CHECK-NEXT: 4
# CHECK-NEXT: 10
# CHECK-NEXT: {'a': 2, 'b': 1}
# CHECK-NEXT: 1
# CHECK-NEXT: 1
# CHECK-NEXT: 2
# CHECK-NEXT: 1
# CHECK-NEXT: 4
# CHECK-NEXT: b
# CHECK-NEXT: dbl
# CHECK-NEXT: True False
