# RUN: terrace opt %s --verify-diagnostics
# What is not supported is refused at its line, once, and its uses report nothing more.
from . import sibling  # expected-error {{this relative import goes beyond the outermost package}}


def numbers() -> None:  # expected-error {{must return an `Iterator`, an `Iterable` or a `Generator`}}
    yield 1


async def later() -> None:  # expected-error {{`async` functions are not supported yet}}
    pass


def outer(size: int) -> None:
    class Inner:
        def area(self) -> int:
            return size  # expected-error {{a class that uses `size`, of the function around it, is not supported yet}}

    print(Inner(), later(), sibling)


class Magic:
    def __getattr__(self, name: str) -> int:  # expected-error {{defining `__getattr__` is not supported yet}}
        return 0


class Meta(metaclass=Magic):  # expected-error {{metaclasses are not supported yet}}
    pass


class Numbers(list[int]):
    def append(self, item: int) -> None:  # expected-error {{overriding `append` of `list` is not supported yet}}
        pass


class Text(str):  # expected-error {{inheriting from `str` is not supported yet}}
    pass


print(Magic().anything, Numbers(), Text().upper())
print(memoryview)  # expected-error {{the built-in `memoryview` is not supported yet}}
del Magic().anything  # expected-error {{deleting a field, or a variable that functions share, is not supported yet}}
break  # expected-error {{`break` outside a loop}}
