# RUN: run-both %s | FileCheck %s --match-full-lines
# Functions as values: what they capture, their defaults, and decorators that keep a signature.
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def logged(function: Callable[P, R]) -> Callable[P, R]:
    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        print("call", function.__name__, args, kwargs)
        return function(*args, **kwargs)

    return wrapper


def repeated(times: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            for _ in range(times - 1):
                function(*args, **kwargs)
            return function(*args, **kwargs)

        return wrapper

    return decorate


@logged
def scale(value: float, factor: int = 2) -> float:
    return value * factor


@repeated(2)
@logged
def greet(name: str) -> str:
    return "hi " + name


class Account:
    def __init__(self) -> None:
        self.balance = 0
        self.listeners: list[Callable[[int], None]] = []

    @logged
    def add(self, amount: int) -> int:
        self.balance += amount
        for listener in self.listeners:
            listener(self.balance)
        return self.balance

    def __repr__(self) -> str:
        return "Account"


def options(name: str, /, *sizes: int, unit: str = "cm", **extra: float) -> str:
    return f"{name} {sizes} {unit} {extra}"


def narrowed(limit: int | None, values: list[int]) -> list[int]:
    if limit is None:
        limit = 10
    bigger = lambda value: value > limit
    return [value for value in values if bigger(value)] + [sum(limit + value for value in values)]


def late() -> None:
    def read() -> int:
        return later

    try:
        read()
    except NameError as error:
        print(error)
    later = 5
    print(read())


def show(value: int) -> None:
    print("balance", value)


def twice[T](function: Callable[[T], T], value: T) -> T:
    return function(function(value))


print(scale(1.5), scale(1.0, factor=5), scale.__name__, greet("al"))
account, seen = Account(), [0]
account.listeners += [show, seen.append, print, lambda value: seen.pop()]
account.add(3)
account.listeners.remove(show)
account.listeners.remove(seen.append)
print(account.add(amount=4), seen, len(account.listeners))
print(options("a"), options("b", 1, *range(2), *(7, 8), unit="m", depth=1.5, **{"width": 2.0}))
print(narrowed(None, [5, 20]), narrowed(1, [5]))
late()
table = {"+": lambda a, b: a + b, "*": lambda a, b: a * b}
print([table[sign](3, 4) for sign in "+*"], twice(lambda text: text * 2, "ab"), twice(abs, -2))
makers = [[lambda: row * 10 + column for column in range(2)] for row in range(2)]
print([make() for line in makers for make in line], [(lambda n=n: n)() for n in range(3)])
identity = lambda value: value
print(identity(1), identity("a"), (lambda *all: len(all))(1, 2), callable(identity), callable(3))
print(*seen, *"ab", sep="-")
print(list(map(str.upper, ["a"])), list(map(int, "12")), sorted(["bb", "a"], key=len), max(3, -7, key=abs))

# CHECK: call scale (1.5,) {}
# CHECK-NEXT: call scale (1.0,) {'factor': 5}
# CHECK-NEXT: call greet ('al',) {}
# CHECK-NEXT: call greet ('al',) {}
# CHECK-NEXT: 3.0 5.0 scale hi al
# CHECK-NEXT: call add (Account, 3) {}
# CHECK-NEXT: balance 3
# CHECK-NEXT: 3
# CHECK-NEXT: call add (Account,) {'amount': 4}
# CHECK-NEXT: 7
# CHECK-NEXT: 7 [] 2
# CHECK-NEXT: a () cm {} b (1, 0, 1, 7, 8) m {'depth': 1.5, 'width': 2.0}
# CHECK-NEXT: [20, 45] [5, 6]
# CHECK-NEXT: cannot access free variable 'later' where it is not associated with a value in enclosing scope
# CHECK-NEXT: 5
# CHECK-NEXT: [7, 12] abababab 2
# CHECK-NEXT: [11, 11, 11, 11] [0, 1, 2]
# CHECK-NEXT: 1 a 2 True False
# CHECK-NEXT: a-b
# CHECK-NEXT: ['A'] [1, 2] ['a', 'bb'] -7
