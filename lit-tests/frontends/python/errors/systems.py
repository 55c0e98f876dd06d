# RUN: terrace opt %s --verify-diagnostics
# Misuse of the systems layer is refused at its line.
from collections.abc import Callable, Iterator

from terrace import *


@struct
class Endless:
    inner: "Endless | None"  # expected-error {{`Endless` contains itself, so it has no size}}


@struct
class Outer:
    items: "Array[Inner, 2]"  # expected-error {{`Outer` contains itself, so it has no size}}


@struct
class Inner:
    outer: Outer  # expected-error {{`Inner` contains itself, so it has no size}}


@packed
class Tight:
    name: str  # expected-error {{a packed struct cannot hold a `str`, which the collector manages}}


@union
class Either:
    number: int
    items: list[int]  # expected-error {{an untagged union cannot hold a `list[int]`, which the collector manages}}
    maybe: int | None  # expected-error {{an untagged union cannot hold a `int | None`, for which not all bytes are valid}}


@struct
class Point:
    x: int
    key: Final[int] = 0

    def move(self) -> None:
        self.x += 1

    def step(self) -> None:
        self.move()

    def rekey(self) -> None:
        self.key = 1  # expected-error {{`key` is final, so it cannot be assigned again}}

    def later(self) -> Callable[[], int]:
        return lambda: self.x  # expected-error {{this closure may outlive the struct that its method was called on}}

    def steps(self) -> Iterator[int]:
        self.x += 1  # expected-error {{this would change one of two copies of `self`}}
        yield self.x


class Derived(Point):  # expected-error {{`Point` is a value, so it cannot be a base class}}
    pass


class Account:
    def __init__(self) -> None:
        self.number: Final = 1
        self.origin: Final[Point] = Point(0)


@novirtual
class Shape:
    def area(self) -> int:
        return 0

    def name(self) -> str:
        return "shape"


class Square(Shape):
    def area(self) -> int:  # expected-error {{`Square.area` would need a vtable: `area` is used through the `@novirtual` class `Shape`}}
        return 1

    def name(self) -> str:
        return "square"


@novirtual
class Mixed(Account):  # expected-error {{`Mixed` is `@novirtual`, so its base `Account` must be too}}
    pass


def measure(shape: Shape) -> bool:
    return shape.area() > 0 and isinstance(shape, Square)  # expected-error {{a `@novirtual` object does not know its class, and this may be a `Square`}}


def copies(table: dict[str, Point], pair: tuple[Point, int], account: Account) -> None:
    table["a"].x = 1  # expected-error {{this would change only a copy of the value}}
    table["a"].step()  # expected-error {{this would change only a copy of the value}}
    pair[0].x = 1  # expected-error {{this would change only a copy of the value}}
    account.number = 2  # expected-error {{`number` is final, so it cannot be assigned again}}
    account.origin.move()  # expected-error {{`origin` is final, so it cannot be assigned again}}
    own = Point(0)

    def inner() -> None:
        own.x = 1  # expected-error {{this would change one of two copies of `own`}}

    print(own is own)  # expected-error {{a `Point` is a value, so it has no identity}}
    print(addressof(1 + 1))  # expected-error {{this value has no address}}


@extern
def puts(text: str) -> i32: ...  # expected-error {{a `str` cannot be passed to or from C}}


@extern("not a name")
def odd() -> None: ...  # expected-error {{"not a name" is not a name in C}}


@extern
def with_body() -> None:
    print()  # expected-error {{this would never run}}


@extern
def atexit(function: CFunction[[], None]) -> i32: ...


@export
def gives_list() -> list[int]:  # expected-error {{a `list[int]` cannot be passed to or from C}}
    return []


@export("gives_list")
def again() -> None:  # expected-error {{`gives_list` is exported twice}}
    pass


def numbers(byte: u8, length: int) -> None:
    byte = 256  # expected-error {{256 does not fit in `u8`}}
    print(byte * 1000)  # expected-error {{1000 does not fit in `u8`}}
    byte = 0.5  # expected-error {{`byte` must be `u8`, not `float`}}
    print(Array[u8, length]())  # expected-error {{this is a variable, not a type}}
    print(Array[str, 2]())  # expected-error {{zeros are not a `Array[str, 2]`, since it holds a reference; let that be `None` too}}
    print(alloc(str))  # expected-error {{the collector does not see explicit memory, so that cannot hold a `str`}}
    print(offsetof(Point, "z"))  # expected-error {{the class `Point` of module `main` has no member `z`; it has `x`, `key`, `move`, `step`, `rekey`, `later`, `steps`}}
    atexit(lambda: None)  # expected-error {{the argument `function` of `atexit` must be `CFunction[[], None]`, not `lambda`}}


measure(Square())


class Hollow(Shape):
    def __bool__(self) -> bool:  # expected-error {{`Hollow.__bool__` would need a vtable: `__bool__` is used through the `@novirtual` class `Shape`}}
        return False


def is_solid(shape: Shape) -> bool:
    return bool(shape)


is_solid(Hollow())


@struct
class Lock:
    depth: int

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        pass

    def __next__(self) -> int:
        self.depth += 1
        return self.depth

    def __iter__(self) -> "Lock":
        return self


@union
class Word:
    low: u8
    whole: u32


def hidden_copies(lock: Lock, shape: Shape) -> object:
    with lock:  # expected-error {{this works on a copy of the `Lock`, and calls a method that changes it}}
        print(next(lock))  # expected-error {{this works on a copy of the `Lock`, and calls a method that changes it}}
    print(Word(low=1, whole=2))  # expected-error {{the fields of a union share their bytes, so only one can be given}}
    return shape  # expected-error {{a `@novirtual` object does not know its class, and this may be a `Hollow`}}
