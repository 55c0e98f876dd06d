# RUN: run-both %s | FileCheck %s --match-full-lines
# What `auto()` gives depends on the library's classes among an enum's ancestors, not on their names.
import enum
from enum import Enum, auto


class StrEnum(Enum):
    pass


class Texts(enum.StrEnum):
    pass


class Numbered(StrEnum):
    RED = auto()


class Named(Texts):
    RED = auto()


class Converted(str, Enum):
    RED = auto()
    GREEN = 5
    BLUE = auto()


print([Numbered.RED, Named.RED, *Converted])

# CHECK: [<Numbered.RED: 1>, <Named.RED: 'red'>, <Converted.RED: '1'>, <Converted.GREEN: '5'>, <Converted.BLUE: '6'>]
