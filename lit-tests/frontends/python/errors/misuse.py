# RUN: terrace opt %s --verify-diagnostics
# Forms that are almost right.
from __future__ import barry_as_FLUFL  # expected-error {{the future feature `barry_as_FLUFL` is not supported yet}}
import typing
from __future__ import annotations  # expected-error {{`from __future__` imports must come first}}


class Bag[T]:
    def size(self) -> int:
        return 0


class Base:
    def __init__(self) -> None:
        self.__doc__ = "text"  # expected-error {{assigning `__doc__` is not supported yet}}
        self.count = 0

    def echo[T](self, value: T, spare: list[int] = [1]) -> T:
        return value

    def __getitem__(self, index: int) -> int:
        return index


class Derived(Base):
    def echo[T](self, value: T) -> T:
        return value


class Typed[T](Base):
    pass


class Odd(print):  # expected-error {{a base must be the name of a class}}
    pass


class Meta(metaclass=Base):  # expected-error {{metaclasses are not supported yet}}
    pass


class Failure(Exception):
    def rewrite(self) -> None:
        self.args = ("other",)  # expected-error {{assigning an exception's `args` is not supported yet}}


Alias = 1
aliased: Alias = 1  # expected-error {{this is a variable, not a type}}
Bag()  # expected-error {{the type arguments of `Bag` cannot be inferred from this call}}
Base.count(Base())  # expected-error {{it is a field of each object, and not of the class}}
super().echo(1)  # expected-error {{`super()` without arguments needs to be directly inside a method}}
super(1, 2).echo(1)  # expected-error {{the first argument of `super` must be the name of a class}}
isinstance(1)  # expected-error {{`isinstance` takes a value and a class}}
print(typing)  # expected-error {{using a module as a value is not supported yet}}
