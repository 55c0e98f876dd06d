# RUN: run-both %s | FileCheck %s --match-full-lines
# Generic unions, combinators, generic virtual methods, and bound methods that are compared.
from __future__ import annotations
from dataclasses import dataclass, field
from typing import (
    Generic,
    Iterator,
    TypeVar,
    Protocol,
    Callable,
    Optional,
    Union,
    Literal,
    Iterable,
    Hashable,
    Self,
    NamedTuple,
    Any,
)
from abc import ABC, abstractmethod
from enum import Enum, IntEnum, auto

T = TypeVar("T")
U = TypeVar("U")
E = TypeVar("E")
T_co = TypeVar("T_co", covariant=True)
N = TypeVar("N", int, float)


@dataclass(frozen=True)
class Ok(Generic[T]):
    value: T


@dataclass(frozen=True)
class Err(Generic[E]):
    error: E


Result = Union[Ok[T], Err[E]]


def parse(s: str) -> Result[int, str]:
    try:
        return Ok(int(s))
    except ValueError as e:
        return Err(str(e))


def bind(r: Result[T, E], f: Callable[[T], Result[U, E]]) -> Result[U, E]:
    match r:
        case Ok(v):
            return f(v)
        case Err():
            return r


def half(n: int) -> Result[float, str]:
    return Ok(n / 2) if n else Err("zero")


for s in ["4", "0", "x"]:
    print(bind(parse(s), half))


class Parser(Generic[T]):
    def __init__(self, run: Callable[[str], Optional[tuple[T, str]]]) -> None:
        self.run = run

    def map(self, f: Callable[[T], U]) -> Parser[U]:
        def go(s: str) -> Optional[tuple[U, str]]:
            r = self.run(s)
            return None if r is None else (f(r[0]), r[1])

        return Parser(go)

    def __or__(self, o: Parser[T]) -> Parser[T]:
        return Parser(lambda s: self.run(s) or o.run(s))

    def __add__(self, o: Parser[U]) -> Parser[tuple[T, U]]:
        def go(s: str) -> tuple[tuple[T, U], str] | None:
            if (a := self.run(s)) and (b := o.run(a[1])):
                return (a[0], b[0]), b[1]
            return None

        return Parser(go)

    def many(self) -> Parser[list[T]]:
        def go(s: str) -> tuple[list[T], str]:
            out = []
            while r := self.run(s):
                v, s = r
                out.append(v)
            return out, s

        return Parser(go)


def char(p: Callable[[str], bool]) -> Parser[str]:
    return Parser(lambda s: (s[0], s[1:]) if s and p(s[0]) else None)


number = char(str.isdigit).many().map("".join).map(int)
print((number + (char(lambda c: c == "+") | char("-".__eq__)) + number).run("12-34!"))


class Visitor(ABC, Generic[T]):
    @abstractmethod
    def leaf(self, n: Leaf) -> T: ...
    @abstractmethod
    def pair(self, n: Pair) -> T: ...


class Tree(ABC):
    @abstractmethod
    def accept(self, v: Visitor[T]) -> T: ...


class Leaf(Tree):
    def __init__(self, n: int) -> None:
        self.n = n

    def accept(self, v: Visitor[T]) -> T:
        return v.leaf(self)


class Pair(Tree):
    def __init__(self, l: Tree, r: Tree) -> None:
        self.l, self.r = l, r

    def accept(self, v: Visitor[T]) -> T:
        return v.pair(self)


class Sum(Visitor[int]):
    def leaf(self, n: Leaf) -> int:
        return n.n

    def pair(self, n: Pair) -> int:
        return n.l.accept(self) + n.r.accept(self)


class Show(Visitor[str]):
    def leaf(self, n: Leaf) -> str:
        return str(n.n)

    def pair(self, n: Pair) -> str:
        return f"({n.l.accept(self)} {n.r.accept(self)})"


t: Tree = Pair(Leaf(1), Pair(Leaf(2), Leaf(3)))
print(t.accept(Sum()), t.accept(Show()))


class Graph[V: Hashable]:
    def __init__(self, edges: Iterable[tuple[V, V]]) -> None:
        self.adj: dict[V, list[V]] = {}
        for a, b in edges:
            self.adj.setdefault(a, []).append(b)
            self.adj.setdefault(b, [])

    def topo(self) -> list[V]:
        seen: set[V] = set()
        order: list[V] = []

        def visit(v: V, path: tuple[V, ...] = ()) -> None:
            if v in path:
                raise CycleError([*path, v])
            if v in seen:
                return
            for w in self.adj[v]:
                visit(w, path + (v,))
            seen.add(v)
            order.append(v)

        for v in self.adj:
            visit(v)
        return order[::-1]


class CycleError(ValueError):
    def __init__(self, path: Iterable[object]) -> None:
        self.path = [str(p) for p in path]
        super().__init__(" -> ".join(self.path))


print(Graph([("a", "b"), ("c", "a")]).topo())
try:
    Graph([(1, 2), (2, 1)]).topo()
except ValueError as e:
    print(f"{e!r}")


class State(IntEnum):
    IDLE = 0
    BUSY = auto()
    DONE = auto()

    def next(self) -> State:
        return State((self + 1) % len(State))


class Planet(Enum):
    EARTH = (5.9, 6.3)
    MARS = (0.6, 3.3)

    def __init__(self, mass: float, radius: float) -> None:
        self.mass = mass
        self.radius = radius


print(
    [s.next() for s in State],
    State.BUSY > 0,
    f"{State.BUSY} {State.BUSY:03d} {State.BUSY!r}",
    sorted(Planet, key=lambda p: p.mass),
    [10, 20, 30][State.DONE],
)


def clamp(x: N, lo: N, hi: N) -> N:
    return max(lo, min(x, hi))


print(clamp(5, 0, 3), clamp(0.5, 1.0, 2.0))


class Task(NamedTuple):
    name: str
    steps: Iterator[str]


def worker(n: int) -> Iterator[str]:
    try:
        for i in range(n):
            yield f"step {i}"
    finally:
        print("done", n)


queue = [Task(f"t{n}", worker(n)) for n in (2, 1)]
while queue:
    task = queue.pop(0)
    if (step := next(task.steps, None)) is not None:
        print(task.name, step)
        queue.append(task)


class Signal[T]:
    def __init__(self) -> None:
        self._subs: list[Callable[[T], object]] = []

    def __iadd__(self, f: Callable[[T], object]) -> Self:
        self._subs.append(f)
        return self

    def __isub__(self, f: Callable[[T], object]) -> Self:
        self._subs.remove(f)
        return self

    def __call__(self, v: T) -> None:
        for f in tuple(self._subs):
            f(v)


class Label:
    def __init__(self, n: str) -> None:
        self.n = n

    def show(self, v: int) -> None:
        print(self.n, v)


sig = Signal[int]()
la = Label("a")
got: list[int] = []
sig += la.show
sig += got.append
sig += print
sig(1)
sig -= la.show
sig(2)
print(got, la.show == la.show, la.show == Label("a").show)

# CHECK: Ok(value=2.0)
# CHECK-NEXT: Err(error='zero')
# CHECK-NEXT: Err(error="invalid literal for int() with base 10: 'x'")
# CHECK-NEXT: (((12, '-'), 34), '!')
# CHECK-NEXT: 6 (1 (2 3))
# CHECK-NEXT: ['c', 'a', 'b']
# CHECK-NEXT: CycleError('1 -> 2 -> 1')
# CHECK-NEXT: [<State.BUSY: 1>, <State.DONE: 2>, <State.IDLE: 0>] True 1 001 <State.BUSY: 1> [<Planet.MARS: (0.6, 3.3)>, <Planet.EARTH: (5.9, 6.3)>] 30
# CHECK-NEXT: 3 1.0
# CHECK-NEXT: t2 step 0
# CHECK-NEXT: t1 step 0
# CHECK-NEXT: t2 step 1
# CHECK-NEXT: done 1
# CHECK-NEXT: done 2
# CHECK-NEXT: a 1
# CHECK-NEXT: 1
# CHECK-NEXT: 2
# CHECK-NEXT: [1, 2] True False
