# RUN: run-both %s | FileCheck %s --match-full-lines
# Generators: `send`, `throw`, `close` and delegation, with state kept across every kind of statement.
from collections.abc import Generator, Iterator


class Noisy:
    def __enter__(self) -> str:
        return "in"

    def __exit__(self, *details: object) -> None:
        print("exit", details[0] is None)


def inner() -> Generator[int, str, float]:
    try:
        while (word := (yield 1)) != "stop":
            print("got", word)
    except KeyError:
        yield -1
    finally:
        print("inner ends")
    return 2.5


def outer() -> Generator[int, str, None]:
    with Noisy() as state:
        result = yield from inner()
        print(state, result)
        yield 9


def selfish() -> Iterator[int]:
    yield next(running)


def leaky() -> Iterator[int]:
    yield next(iter(range(0)))


def counters(limit: int) -> Iterator[tuple[int, int]]:
    total = 0

    def add(amount: int) -> int:
        nonlocal total
        total += amount
        return total

    while limit:
        yield limit, add(limit)
        limit -= 1


class Tree:
    def __init__(self, *children: "Tree") -> None:
        self.children = children

    def __iter__(self) -> Iterator[int]:
        yield len(self.children)
        for child in self.children:
            yield from child


first = outer()
print(next(first), first.send("a"), first.send("stop"), list(first))
second = outer()
print(next(second), second.throw(KeyError()))
second.close()
third = inner()
next(third)
try:
    third.send("stop")
except StopIteration as stop:
    print(stop.value)
running = selfish()
for broken in (running, leaky()):
    try:
        next(broken)
    except (ValueError, RuntimeError) as error:
        print(error, next(broken, None))
print(list(counters(3)), list(Tree(Tree(), Tree(Tree()))), 1 in Tree(Tree()))
lazy = (print("made", n) or n for n in range(2) if n >= 0)
print("before")
a, b = lazy
head, *rest = (n * n for n in range(4))
print(a, b, head, rest, dict(zip("ab", range(5))), list(zip(*[[1, 2], [3, 4]])), list(enumerate("ab", 1)))

# CHECK: got a
# CHECK-NEXT: inner ends
# CHECK-NEXT: in 2.5
# CHECK-NEXT: exit True
# CHECK-NEXT: 1 1 9 []
# CHECK-NEXT: 1 -1
# CHECK-NEXT: inner ends
# CHECK-NEXT: exit False
# CHECK-NEXT: inner ends
# CHECK-NEXT: 2.5
# CHECK-NEXT: generator already executing None
# CHECK-NEXT: generator raised StopIteration None
# CHECK-NEXT: [(3, 3), (2, 5), (1, 6)] [2, 0, 1, 0] True
# CHECK-NEXT: before
# CHECK-NEXT: made 0
# CHECK-NEXT: made 1
# CHECK-NEXT: 0 1 0 [1, 4, 9] {'a': 0, 'b': 1} [(1, 3), (2, 4)] [(1, 'a'), (2, 'b')]
