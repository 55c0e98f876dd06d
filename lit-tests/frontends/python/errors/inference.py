# RUN: terrace opt %s --verify-diagnostics
# What uses cannot teach, and what typed dictionaries and getters refuse.
import sys
from collections import namedtuple
from operator import attrgetter
from typing import TypedDict


class Film(TypedDict):
    name: str
    year: int


def mixes() -> None:
    numbers = [1]
    numbers.append("two")  # expected-error {{an item of `list[int]` must be `int`, not `str`}}


def reads_nothing() -> None:
    found = []
    keep(found, 1)  # expected-error {{the argument `first` of `keep` must be `str`, not `int`}}


def keep(items: list[int], first: str) -> None:
    items.append(len(first))


def halve(numbers: list[float]) -> None:
    numbers[0] /= 2  # expected-error {{an item of `list[int]` must be `int`, not `float`}}


def films(names: list[str]) -> None:
    short: Film = {"name": "A"}  # expected-error {{`Film` needs the key `year`}}
    wrong: Film = {"name": "A", "yaer": 1}  # expected-error {{`Film` has no key `yaer`}}
    film = Film(name="A", year="1")  # expected-error {{the key `year` of `Film` must be `int`, not `str`}}
    short["year"] = 1.5  # expected-error {{this item of `Film` must be `int`, not `float`}}
    attrgetter(names[0])  # expected-error {{the arguments of `attrgetter` must be literals}}
    namedtuple("Row", names)  # expected-error {{a named tuple needs literal names for its fields, and a variable of its own name}}


whole = [1, 2]
halve(whole)
sys.maxsize = 1  # expected-error {{assigning a variable of one of the library's modules is not supported yet}}
