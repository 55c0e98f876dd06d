# RUN: run-both %s | FileCheck %s --match-full-lines
# What depends on the method resolution order: attributes that are assigned later, the fields of a dataclass, and
# the place that `Generic` takes.
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


class A:
    limit = 7

    def who(self) -> str:
        return "A"


class B(A):
    def who(self) -> str:
        return "B"


class C(A):
    limit = 6

    def who(self) -> str:
        return "C" + super().who()


class D(B, C):
    pass


class E(B, C):
    pass


def limit(b: B) -> int:
    return b.limit


print(limit(B()), limit(D()), D.limit, limit(E()))
D.limit = 1
print(limit(B()), limit(D()), D.limit, limit(E()))
B.limit = 2
print(limit(B()), limit(D()), D.limit, limit(E()))


class Holder(Generic[T]):
    pass


class G(Holder[int], A):
    pass


class H(G, B):
    pass


class J(H, C, Generic[T]):
    pass


class K(J[str]):
    pass


class Implied(Generic[T], Holder[T]):
    pass


everyone: list[A] = [J[int](), K(), H(), D()]
print([each.who() for each in everyone], isinstance(Implied[int](), Holder))


@dataclass
class X:
    x: int = 0


@dataclass
class Y(Generic[T]):
    y: T | None = None


@dataclass
class Both(X, Y[str]):
    b: int = 0


@dataclass
class One(X):
    c: int = 0


@dataclass
class All(Both, One):
    pass


print(All("y", 1, 2, 3))

# CHECK: 7 6 6 6
# CHECK-NEXT: 7 1 1 6
# CHECK-NEXT: 2 1 1 2
# CHECK-NEXT: ['CB', 'CB', 'B', 'B'] True
# CHECK-NEXT: All(y='y', x=1, c=2, b=3)
