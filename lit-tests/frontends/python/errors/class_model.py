# RUN: terrace opt %s --verify-diagnostics
# Dataclasses, enums, protocols and abstract classes are checked where they are defined and where they are used.
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")


@dataclass
class Late:
    first: int = 0
    second: int  # expected-error {{the field `second` has no default, but follows one that has}}


@dataclass
class Shared:
    items: list[int] = []  # expected-error {{a dataclass cannot have a default that can be changed}}


@dataclass(frozen=True)
class Frozen:
    size: int = field(default=0)


@dataclass
class Thawed(Frozen):  # expected-error {{a dataclass must be frozen if and only if its bases are}}
    pass


class Colour(Enum):
    RED = 1


class Paler(Colour):  # expected-error {{the enum `Colour` has members, so it cannot be a base class}}
    PINK = 2


class Row(NamedTuple):
    name: str


class Sized(Protocol):
    def size(self) -> int: ...


class Wordy:
    def size(self) -> str:
        return "big"


class Shape(ABC):
    @abstractmethod
    def area(self) -> float: ...


class Holder(Generic[T]):
    pass


class Numbers(Holder[int]):
    pass


class Unordered(Generic[T], Numbers):  # expected-error {{the class `Unordered` has no consistent method resolution order}}
    pass


class Meta(metaclass=type):  # expected-error {{metaclasses are not supported yet}}
    pass


class Keyed(Wordy, key=1):  # expected-error {{`object.__init_subclass__` has no keyword parameter `key`}}
    pass


@dataclass
class Changing:
    size: int


def measure(item: Sized) -> None:
    pass


def misuse(row: Row, things: list[object]) -> None:
    anything = things[0]
    Frozen().size = 1  # expected-error {{`Frozen` is frozen, so its field `size` cannot be assigned}}
    row.name = "other"  # expected-error {{`Row` is frozen, so its field `name` cannot be assigned}}
    Colour.RED = Colour.RED  # expected-error {{`RED` is final, so it cannot be assigned again}}
    print(Colour.BLUE)  # expected-error {{the class `Colour` of module `main` has no member `BLUE`; it has `RED`, `name`, `value`}}
    measure(Wordy())  # expected-error {{the argument `item` of `measure` must be `Sized`, not `Wordy`: its `size` gives `str`, not `int`}}
    measure(row)  # expected-error {{the argument `item` of `measure` must be `Sized`, not `Row`: it lacks `size`}}
    print(isinstance(anything, Sized))  # expected-error {{the protocol `Sized` cannot be tested for}}
    print(Shape())  # expected-error {{`Shape` is abstract: it does not define `area`}}
    print(Sized())  # expected-error {{`Sized` is a protocol, so it has no objects of its own}}
    print(hash(Changing(1)))  # expected-error {{`Changing` cannot be hashed}}
    print(anything.sise)  # expected-error {{`object` has no member `sise`}}


class Forgetful:
    def double(number: int) -> int:  # expected-error {{the first parameter of a method is its object}}
        return 0
