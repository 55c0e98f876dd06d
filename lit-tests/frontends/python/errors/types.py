# RUN: terrace opt %s --verify-diagnostics
# Values must fit where they go, and are never converted where nothing is declared.
class Animal:
    def __init__(self) -> None:
        self.weight = 1.5


class Dog(Animal):
    pass


def feed(animals: list[Animal]) -> None:
    animals[0].weight = "2"  # expected-error {{the field `weight` of `Animal` must be `float`, not `str`}}


def sign(n: int) -> int:  # expected-error {{`sign` must return `int`, but can reach its end}}
    if n > 0:
        return "positive"  # expected-error {{the result of `sign` must be `int`, not `str`}}


def use(value: int | None, pair: tuple[int, int]) -> None:
    print(value + 1)  # expected-error {{`+` is not defined for `None` and `int`}}
    print(-"text")  # expected-error {{`str` has no unary `-`}}
    print(pair[2])  # expected-error {{the index 2 is out of range for a tuple of 2}}
    print(pair[0][0])  # expected-error {{`int` cannot be indexed}}
    print(1 in 2)  # expected-error {{`int` lacks `__contains__`, which `in` needs}}
    print(pair[0] is pair[1])  # expected-error {{`is` on `int` depends on how CPython happens to store it}}
    pair[0] = 1  # expected-error {{the items of `tuple[int, int]` cannot be assigned}}
    a, b, c = pair  # expected-error {{`tuple[int, int]` cannot be unpacked into 3 targets}}
    for digit in 123:  # expected-error {{`int` cannot be iterated over}}
        print(digit + a)
    raise "failure"  # expected-error {{only exceptions can be raised, not `str`}}


dogs: list[Dog] = [Dog()]
feed(dogs)  # expected-error {{must be `list[Animal]`, not `list[Dog]`}}
size: int = 1.5  # expected-error {{`size` must be `int`, not `float`}}
