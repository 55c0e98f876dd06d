# RUN: terrace opt %s --verify-diagnostics
# What is not supported is refused at its line, once, and its uses report nothing more.
from . import sibling  # expected-error {{relative imports are not supported yet}}
from typing import *  # expected-error {{`import *` is not supported yet}}


@decorated  # expected-error {{the decorator `@decorated` is not supported yet}}
def wrapped() -> None:
    pass


def numbers() -> None:  # expected-error {{generators are not supported yet}}
    yield 1


async def later() -> None:  # expected-error {{`async` functions are not supported yet}}
    pass


def variadic(*values: int) -> None:  # expected-error {{`*args` and `**kwargs` are not supported yet}}
    pass


def outer(anything: object) -> int:  # expected-error {{the type `object` is not supported yet}}
    def inner() -> int:  # expected-error {{a function that is not at the top level is not supported yet}}
        return 1

    try:  # expected-error {{`try` is not supported yet}}
        result = inner()
    finally:
        pass
    print(result)


class Settings:
    depth = 3  # expected-error {{class attributes are not supported yet}}


class Magic:
    def __getattr__(self, name: str) -> int:  # expected-error {{defining `__getattr__` is not supported yet}}
        return 0


class Numbers(list[int]):  # expected-error {{inheriting from the generic class `list` is not supported yet}}
    pass


class Text(str):  # expected-error {{inheriting from `str` is not supported yet}}
    pass


table = {1: 2}  # expected-error {{dictionaries are not supported yet}}
print(table[1] + Settings().depth + Magic().anything, wrapped(), variadic(1, 2))
print({1})  # expected-error {{sets are not supported yet}}
print([n for n in range(3)])  # expected-error {{comprehensions are not supported yet}}
print("abc"[1:])  # expected-error {{slices are not supported yet}}
print(f"{1:>3}")  # expected-error {{format specifications are not supported yet}}
print("%d" % 1)  # expected-error {{formatting with `%` is not supported yet}}
print(lambda: 1)  # expected-error {{`lambda` is not supported yet}}
print(outer)  # expected-error {{using a function as a value is not supported yet}}
print(Settings)  # expected-error {{using a class or type as a value is not supported yet}}
print(sorted([1]))  # expected-error {{the built-in `sorted` is not supported yet}}
print(1, flush=True)  # expected-error {{`flush=` in `print` is not supported yet}}
head, *tail = [1, 2]  # expected-error {{unpacking with `*` is not supported yet}}
rest: tuple[int, ...] = (1,)  # expected-error {{tuples of any length are not supported yet}}
del table  # expected-error {{`del` is not supported yet}}
break  # expected-error {{`break` outside a loop}}
