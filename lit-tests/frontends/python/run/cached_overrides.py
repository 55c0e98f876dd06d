# RUN: run-both %s | FileCheck %s --match-full-lines
# A cached property and its overrides keep one value.
from functools import cached_property
from typing import override


class A:
    @cached_property
    def v(self) -> int | None:
        print("A.v")
        return 1

    @cached_property
    def __own(self) -> str:
        return "private"

    def own(self) -> str:
        return self.__own


class B(A):
    @override
    @cached_property
    def v(self) -> int:
        print("B.v")
        return (super().v or 0) + 1

    @cached_property
    def __own(self) -> float:
        return 0.5

    def half(self) -> float:
        return self.__own


first, second = B(), B()
print(first.v + 1, super(B, first).v)
print(super(B, second).v, second.v)
second.v = 7
print(super(B, second).v, second.own(), second.half())

# CHECK: B.v
# CHECK-NEXT: A.v
# CHECK-NEXT: 3 2
# CHECK-NEXT: A.v
# CHECK-NEXT: 1 1
# CHECK-NEXT: 7 private 0.5
