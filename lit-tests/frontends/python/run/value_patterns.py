# RUN: run-both %s | FileCheck %s --match-full-lines
# A dotted name is matched by equality, and the members of a `Flag` are not all of its values.
from enum import Flag, auto


class Mode(Flag):
    READ = auto()
    WRITE = auto()


class Switch:
    ON = True


def describe(mode: Mode, level: int) -> None:
    match mode:
        case Mode.READ | Mode.WRITE:
            print("one flag")
        case _:
            print("several")
    match level:
        case True:
            print("true")
        case Switch.ON:
            print("on")


describe(Mode.READ | Mode.WRITE, 1)

# CHECK: several
# CHECK-NEXT: on
