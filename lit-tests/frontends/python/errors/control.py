# RUN: terrace opt %s --verify-diagnostics
# Patterns, handlers, closures and generators that cannot be right.
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import assert_never


@dataclass
class Circle:
    radius: int


@dataclass
class Square:
    side: int


class Turn(Enum):
    LEFT = 1
    RIGHT = 2


def width(shape: Circle | Square) -> int:  # expected-error {{`width` must return `int`, but can reach its end without a `return`}}
    match shape:
        case Circle(radius):
            return 2 * radius


def sign(turn: Turn) -> int:
    match turn:
        case Turn.LEFT:
            return -1
        case _:
            assert_never(turn)  # expected-error {{this can be reached, with a `Turn`}}


def patterns(shape: Circle) -> None:
    match shape:
        case Circle(1, 2):  # expected-error {{`Circle` takes 1 positional pattern}}
            pass
        case Circle(side=1):  # expected-error {{the class `Circle` of module `main` has no member `side`; it has `radius`}}
            pass


def handlers() -> None:
    try:
        print()
    except Circle:  # expected-error {{only exceptions can be caught, not `Circle`}}
        pass
    with Circle(1):  # expected-error {{`Circle` cannot be used in `with`: it lacks `__enter__` or `__exit__`}}
        pass
    raise  # expected-error {{outside an `except` clause, `raise` without an exception is not supported yet}}


def counter() -> Callable[[], int]:
    def step(size: int) -> int:
        nonlocal total  # expected-error {{no function around this one has a variable `total`}}
        return size

    return step  # expected-error {{the result of `counter` must be `Callable[[], int]`, not `def step`: `step` needs an argument for `size`}}


def numbers() -> Iterator[int]:
    yield "one"  # expected-error {{what `numbers` yields must be `int`, not `str`}}


def not_an_iterator() -> int:  # expected-error {{a function that yields must return an `Iterator`, an `Iterable` or a `Generator`}}
    yield 1


def arity() -> None:
    call: Callable[[int], int] = lambda: 0  # expected-error {{`call` must be `Callable[[int], int]`, not `lambda`: `<lambda>` takes 0 positional arguments, but is given 1}}
