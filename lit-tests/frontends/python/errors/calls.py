# RUN: terrace opt %s --verify-diagnostics
# An argument error names the function.
def area(width: int, height: int = 1, *, unit: str = "m") -> int:
    return width * height


def wrong_default(size: int = "big") -> None:  # expected-error {{the default of `size` must be `int`, not `str`}}
    pass


def make[T]() -> list[T]:
    return []


def bounded[T: int](value: T) -> None:
    pass


class Empty:
    pass


area()  # expected-error {{`area` needs an argument for `width`}}
area(1, 2, "cm")  # expected-error {{`area` takes at most 2 positional arguments, but is given 3}}
area(1, width=2)  # expected-error {{`area` is given `width` twice}}
area(1, hieght=2)  # expected-error {{`area` has no keyword parameter `hieght`}}
area(1.5)  # expected-error {{the argument `width` of `area` must be `int`, not `float`}}
Empty(1)  # expected-error {{`Empty` takes 0 positional arguments, but is given 1}}
make()  # expected-error {{the type parameter `T` of `make` cannot be inferred}}
bounded("s")  # expected-error {{the type parameter `T` of `bounded` must be `int`, not `str`}}
abs("s")  # expected-error {{`str` has no unary `abs`}}
min(1)  # expected-error {{`int` cannot be iterated over}}
len(5)  # expected-error {{`int` of module `builtins` has no member `__len__`}}
max(Empty(), Empty())  # expected-error {{`>` is not defined for `Empty` and `Empty`}}
Empty()()  # expected-error {{`Empty` cannot be called}}
print(1, sep=2)  # expected-error {{the argument `sep` of `print` must be `str`, not `int`}}
print(1, ned="")  # expected-error {{`print` has no keyword parameter `ned`}}
isinstance(1, 2)  # expected-error {{`isinstance` needs the name of a class}}


def first_or[T](items: list[T], fallback: T) -> T:
    return items[0] if items else fallback


first_or([1.5], 0)  # expected-error {{the argument `fallback` of `first_or` must be `float`, not `int`}}
