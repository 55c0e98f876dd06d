# RUN: run-both %s | FileCheck %s --match-full-lines
# A called function, or a generator, sees what its caller is handling.
from typing import Iterator


def inner() -> None:
    try:
        raise ValueError(2)
    except ValueError as error:
        print(repr(error.__context__))


def steps() -> Iterator[int]:
    try:
        raise IndexError(3)
    except IndexError:
        yield 1
        inner()
    inner()
    yield 2


walk = steps()
try:
    raise KeyError(1)
except KeyError:
    inner()
    next(walk)
    inner()
inner()
try:
    raise TypeError(4)
except TypeError:
    next(walk)
inner()

# CHECK: KeyError(1)
# CHECK-NEXT: KeyError(1)
# CHECK-NEXT: None
# CHECK-NEXT: IndexError(3)
# CHECK-NEXT: TypeError(4)
# CHECK-NEXT: None
