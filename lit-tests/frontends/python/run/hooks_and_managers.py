# RUN: run-both %s | FileCheck %s --match-full-lines
# Generic decorator factories, class keywords, `contextlib`, and overloaded methods.
from __future__ import annotations
from contextlib import contextmanager, suppress, closing, nullcontext
from typing import Callable, Generator, Iterator, TypeVar, overload, Generic, Iterable, Sequence, Any
from collections.abc import Mapping
from enum import Enum

F = TypeVar("F")
C = TypeVar("C", bound=type)
routes: dict[str, str] = {}


def route(path: str) -> Callable[[F], F]:
    def deco(f: F) -> F:
        routes[path] = "x"
        return f

    return deco


@route("/a")
def a(n: int) -> int:
    return n


@route("/b")
class Page:
    def show(self) -> str:
        return "page"


print(a(1), Page().show(), routes)


class Command:
    table: dict[str, type[Command]] = {}
    verb: str = ""

    def __init_subclass__(cls, verb: str = "", **rest: object) -> None:
        super().__init_subclass__(**rest)
        cls.verb = verb or cls.__name__.lower()
        Command.table[cls.verb] = cls


class Go(Command, verb="walk"):
    pass


class Stop(Go):
    pass


class Colour(Enum):
    RED = 1


print({k: v.__name__ for k, v in Command.table.items()}, Go.verb, Stop().verb, repr(Command.verb))


@contextmanager
def depth(stack: list[str], name: str) -> Generator[int, None, None]:
    stack.append(name)
    try:
        yield len(stack)
    finally:
        stack.pop()


def inner(stack: list[str]) -> int:
    with depth(stack, "in") as d:
        return d


class Db:
    def __init__(self) -> None:
        self.open = True

    def close(self) -> None:
        self.open = False

    @contextmanager
    def txn(self) -> Iterator[Db]:
        print("begin")
        try:
            yield self
        except ValueError as e:
            print("rollback")
            raise RuntimeError("txn") from e
        else:
            print("commit")


st: list[str] = []
with depth(st, "out"), nullcontext(3) as three, nullcontext():
    print(inner(st), st, three)
with suppress(KeyError, IndexError):
    print(st[0])
with closing(Db()) as db:
    with db.txn() as t:
        print(t.open)
    try:
        with db.txn():
            int("x")
    except RuntimeError as e:
        print(repr(e.__cause__))
print(db.open)


class Vec:
    def __init__(self, *xs: float) -> None:
        self.xs = xs

    @overload
    def __mul__(self, o: float) -> Vec: ...
    @overload
    def __mul__(self, o: Vec) -> float: ...
    def __mul__(self, o: float | Vec) -> Vec | float:
        if isinstance(o, Vec):
            return sum((p * q for p, q in zip(self.xs, o.xs)), 0.0)
        return Vec(*(p * o for p in self.xs))

    @overload
    def get(self, i: int) -> float | None: ...
    @overload
    def get(self, i: int, default: float = ...) -> float: ...
    def get(self, i: int, default: float | None = None) -> float | None:
        return self.xs[i] if i < len(self.xs) else default


v = Vec(1.0, 2.0)
print((v * 2.0).xs, v * v + 1, v.get(5), v.get(5, 1.0) + 1)


class Lru[K, V](Mapping[K, V]):
    def __init__(self, size: int) -> None:
        self._d: dict[K, V] = {}
        self.size = size

    def __getitem__(self, k: K) -> V:
        self._d[k] = self._d.pop(k)
        return self._d[k]

    def __setitem__(self, k: K, v: V) -> None:
        self._d[k] = v
        while len(self._d) > self.size:
            del self._d[next(iter(self._d))]

    def __iter__(self) -> Iterator[K]:
        return iter(list(self._d))

    def __len__(self) -> int:
        return len(self._d)


c = Lru[str, int](2)
c["a"] = 1
c["b"] = 2
c["a"]
c["c"] = 3
print(dict(c), "b" in c, c.get("z", 0), list(c.items()))

# CHECK: 1 page {'/a': 'x', '/b': 'x'}
# CHECK-NEXT: {'walk': 'Go', 'stop': 'Stop'} walk stop ''
# CHECK-NEXT: 2 ['out'] 3
# CHECK-NEXT: begin
# CHECK-NEXT: True
# CHECK-NEXT: commit
# CHECK-NEXT: begin
# CHECK-NEXT: rollback
# CHECK-NEXT: ValueError("invalid literal for int() with base 10: 'x'")
# CHECK-NEXT: False
# CHECK-NEXT: (2.0, 4.0) 6.0 None 2.0
# CHECK-NEXT: {'a': 1, 'c': 3} False 0 [('a', 1), ('c', 3)]
