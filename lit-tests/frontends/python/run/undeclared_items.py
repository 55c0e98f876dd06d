# RUN: run-both %s | FileCheck %s --match-full-lines
from enum import IntFlag


class Mode(IntFlag):
    READ = 2
    WRITE = 4
    BOTH = READ | WRITE


def noted() -> str:
    print("evaluated")
    return "c"


def take(a: str, b: str, c: str) -> None:
    print(a, b, c)


values: list[object] = [2, "a"]
slots, numbers = [None] * 2, [1]
slots[1] = values[0]
numbers.append(values[1])
print(slots, numbers, repr(Mode(7)))
try:
    take(*"abc", c=noted())
except TypeError:
    print("too many")

# CHECK: [None, 2] [1, 'a'] <Mode.READ|WRITE|BOTH|1: 7>
# CHECK-NEXT: evaluated
# CHECK-NEXT: too many
