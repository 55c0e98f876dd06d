# RUN: run-both %s | FileCheck %s --match-full-lines
# A value of `Any` that has only `__getitem__` is iterated over by its indices.
from typing import Any


class Squares:
    def __getitem__(self, index: int) -> int:
        if index == 3:
            raise IndexError(index)
        return index * index


class Table:
    def __getitem__(self, key: str) -> str:
        return key.upper()


values: list[Any] = [Squares(), Table(), 1]
for square in values[0]:
    print(square)
first, *rest = values[0]
print(first, rest, list(values[0]), sum(values[0]), 4 in values[0], values[1]["a"])
try:
    list(values[2])
except TypeError as error:
    print(error)

# CHECK: 0
# CHECK-NEXT: 1
# CHECK-NEXT: 4
# CHECK-NEXT: 0 [1, 4] [0, 1, 4] 5 True A
# CHECK-NEXT: 'int' object is not iterable
