# RUN: run-both %s | FileCheck %s --match-full-lines
# Patterns that cover every value need no last case.
from dataclasses import dataclass
from enum import Enum, StrEnum, auto, unique
from typing import NamedTuple

type Json = None | bool | int | str | list[Json] | dict[str, Json]


class Colour(Enum):
    RED = (255, 0)
    BLUE = (0, 255)

    def __init__(self, red: int, blue: int) -> None:
        self.brightness = red + 2 * blue


@unique
class Mode(StrEnum):
    FAST = auto()
    SLOW = "lazy"


class Pair(NamedTuple):
    left: int
    flag: bool


@dataclass
class Some[T]:
    value: T


class Nothing:
    pass


def both(colour: Colour, flag: bool) -> int:
    match colour, flag:
        case Colour.RED, True:
            return 1
        case Colour.RED, False:
            return 2
        case Colour.BLUE, _:
            return 3


def length(items: list[int]) -> int:
    match items:
        case []:
            return 0
        case [_, *rest]:
            return 1 + length(rest)


def unwrap(option: Some[int | str] | Nothing) -> str:
    match option:
        case Some(int(number)):
            return str(number + 1)
        case Some(str(text)):
            return text
        case Nothing():
            return "-"


def walk(value: Json) -> str:
    match value:
        case {"kind": "point", "at": [int(x), int(y)], **others}:
            return f"point {x + y} {others}"
        case dict():
            return "{" + ",".join(walk(item) for item in value.values()) + "}"
        case [first, *_] if first is None:
            return "starts empty"
        case True | False:
            return "flag"
        case int() | str() as plain:
            return repr(plain)
        case _:
            return "other"


def add(a: int | None, b: int | None) -> int:
    match a, b:
        case None, None:
            return 0
        case (None, n) | (n, None):
            return n or -1
        case int(x), int(y):
            return x + y


print(
    both(Colour.RED, False),
    both(Colour.BLUE, True),
    length([4, 5, 6]),
    Colour.BLUE.brightness,
    Colour((255, 0)),
)
print(unwrap(Some(1)), unwrap(Some("a")), unwrap(Nothing()), add(None, 2), add(1, 2), add(None, None))
documents: list[Json] = [{"kind": "point", "at": [1, 2], "z": None}, {"a": 1, "b": [None]}, True, 1, "x", []]
print([walk(document) for document in documents])
name = "unchanged"
match Pair(1, False):
    case (name, True):
        print("no")
    case Pair(flag=False, left=left):
        print(name, left)
print(
    Mode.FAST, repr(Mode.SLOW), Mode("lazy").upper(), Mode.FAST == "fast", "-".join(Mode), f"{Mode.SLOW:>6}"
)

# CHECK: 2 3 3 510 Colour.RED
# CHECK-NEXT: 2 a - 2 3 0
# CHECK-NEXT: ["point 3 {'z': None}", '{1,starts empty}', 'flag', '1', "'x'", 'other']
# CHECK-NEXT: unchanged 1
# CHECK-NEXT: fast <Mode.SLOW: 'lazy'> LAZY True fast-lazy   lazy
