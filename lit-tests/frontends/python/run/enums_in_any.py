# RUN: run-both %s | FileCheck %s --match-full-lines
from enum import Enum, IntEnum, StrEnum


class Rank(IntEnum):
    LOW = 1


class Tone(StrEnum):
    DARK = "dark"


class Color(Enum):
    RED = 1


values: list[object] = [Rank.LOW, Tone.DARK, Color.RED, 2, "b", True]
for value in values:
    if isinstance(value, int):
        print(value + 10, repr(value))
    elif isinstance(value, str):
        print(value + "a", value.upper(), repr(value))
    else:
        print(value)

# CHECK: 11 <Rank.LOW: 1>
# CHECK-NEXT: darka DARK <Tone.DARK: 'dark'>
# CHECK-NEXT: Color.RED
# CHECK-NEXT: 12 2
# CHECK-NEXT: ba B 'b'
# CHECK-NEXT: 11 True
