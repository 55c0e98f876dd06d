# RUN: run-both %s | FileCheck %s --match-full-lines
# Mistakes that a program catches to show them, and less common members of classes.
from abc import ABC, abstractmethod
from dataclasses import dataclass, FrozenInstanceError
from typing import NamedTuple


class B(ABC):
    @abstractmethod
    def f(self) -> int: ...
    @property
    def p(self) -> int:
        return 1

    def names(self) -> list[str]:
        return [c.__name__ for c in type(self).__mro__]


class M:
    pass


class C(B, M):
    def f(self) -> int:
        return 1


class Oops(KeyError):
    pass


print(C().names(), C.__mro__, C.mro(), C.__bases__, M.__bases__, Oops.__mro__)


@dataclass(frozen=True)
class P:
    x: int


class N(NamedTuple):
    x: int


try:
    B()
except TypeError as e:
    print(e)
try:
    C().p = 1
except AttributeError as e:
    print(e)
try:
    P(1).x = 2
except FrozenInstanceError as e:
    print(repr(e))
try:
    N(1).x = 2
except AttributeError as e:
    print(e)
from functools import lru_cache


class Maths:
    @staticmethod
    @lru_cache(maxsize=None)
    def fib(n: int) -> int:
        return n if n < 2 else Maths.fib(n - 1) + Maths.fib(n - 2)


print(Maths.fib(20), Maths().fib(3))


class T:
    def __init__(self) -> None:
        self._v: int | None = 1

    @property
    def v(self) -> int | None:
        return self._v

    @v.setter
    def v(self, x: int) -> None:
        self._v = x

    @v.deleter
    def v(self) -> None:
        self._v = None


t = T()
del t.v
print(t.v)
from dataclasses import field


@dataclass(frozen=True)
class Doubled:
    x: int = field(metadata={"a": 1}, hash=True)
    y: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "y", self.x * 2)


print(Doubled(1))
from typing import TypeVar, Protocol, Any


class Comparable(Protocol):
    def __lt__(self, other: Any) -> bool: ...


Item = TypeVar("Item", bound=Comparable)


def mn(xs: list[Item]) -> Item:
    b = xs[0]
    for x in xs:
        if x < b:
            b = x
    return b


def srt(xs: list[Comparable]) -> list[Comparable]:
    return sorted(xs)


print(mn([2, 1]), mn(["b", "a"]), mn([(1, 2)]), srt([3, 1]))


class A:
    x, y = 1, 2
    a = b = 0


print(A.x, A.b)

# CHECK: ['C', 'B', 'ABC', 'M', 'object'] (<class '__main__.C'>, <class '__main__.B'>, <class 'abc.ABC'>, <class '__main__.M'>, <class 'object'>) [<class '__main__.C'>, <class '__main__.B'>, <class 'abc.ABC'>, <class '__main__.M'>, <class 'object'>] (<class '__main__.B'>, <class '__main__.M'>) (<class 'object'>,) (<class '__main__.Oops'>, <class 'KeyError'>, <class 'LookupError'>, <class 'Exception'>, <class 'BaseException'>, <class 'object'>)
# CHECK-NEXT: Can't instantiate abstract class B without an implementation for abstract method 'f'
# CHECK-NEXT: property 'p' of 'C' object has no setter
# CHECK-NEXT: FrozenInstanceError("cannot assign to field 'x'")
# CHECK-NEXT: can't set attribute
# CHECK-NEXT: 6765 2
# CHECK-NEXT: None
# CHECK-NEXT: Doubled(x=1, y=2)
# CHECK-NEXT: 1 a (1, 2) [1, 3]
# CHECK-NEXT: 1 0
