# RUN: run-both %s | FileCheck %s --match-full-lines
# Classes that calls make, typed dictionaries and flags.
from collections import namedtuple
from enum import Enum, Flag, IntFlag, auto
from typing import NamedTuple, NewType, NotRequired, TypedDict

Point = namedtuple("Point", "x y")
Rec = namedtuple("Rec", ["name", "tags", "n"], defaults=[0])
Pair = NamedTuple("Pair", [("a", int), ("b", str)])
Colour = Enum("Colour", "RED GREEN")
UserId = NewType("UserId", int)


class Vec(namedtuple("Vec", "x y")):
    def norm(self) -> float:
        return (self.x**2 + self.y**2) ** 0.5


p = Point(1, 2)
x, y = p
print(
    p,
    p._replace(y=5),
    p.x + y,
    Rec("a", ["t"]),
    Pair(1, "s"),
    list(Colour),
    UserId(5) + 1,
    Vec(3.0, 4.0).norm(),
    Vec(1.0, 2.0),
    Point._make([7, 8]),
    Colour.__members__,
)


class Movie(TypedDict):
    name: str
    year: int
    tags: NotRequired[list[str]]


class Film(Movie, total=False):
    score: float | None


ms: list[Movie] = [{"name": "A", "year": 1999}, Movie(name="B", year=2001, tags=[])]
ms[1]["tags"].append("x")
ms[0]["year"] += 1
f: Film = {"name": "C", "year": 3, "score": None}
f["score"] = 2.5


def title(m: Movie) -> str:
    return m["name"].lower() + str(m.get("tags", []))


print(
    ms,
    [title(m) for m in ms],
    title(f),
    f,
    sorted(ms, key=lambda m: -m["year"])[0],
    "tags" in ms[0],
    f.get("score"),
    dict(f),
)


class Perm(Flag):
    R = auto()
    W = auto()
    X = auto()
    RW = R | W


class Bits(IntFlag):
    A = 1
    B = 2


q = Perm.R | Perm.X
print(
    q,
    repr(q),
    Perm.RW,
    Perm.R in q,
    ~q,
    list(q),
    list(Perm),
    Perm(0),
    bool(q & Perm.W),
    Perm(3) is Perm.RW,
    q.name,
    q.value,
    Bits.A | Bits.B,
    repr(Bits.A | 4),
    Bits.B + 1,
)

# CHECK: Point(x=1, y=2) Point(x=1, y=5) 3 Rec(name='a', tags=['t'], n=0) Pair(a=1, b='s') [<Colour.RED: 1>, <Colour.GREEN: 2>] 6 5.0 Vec(x=1.0, y=2.0) Point(x=7, y=8) {'RED': <Colour.RED: 1>, 'GREEN': <Colour.GREEN: 2>}
# CHECK-NEXT: [{'name': 'A', 'year': 2000}, {'name': 'B', 'year': 2001, 'tags': ['x']}] ['a[]', "b['x']"] c[] {'name': 'C', 'year': 3, 'score': 2.5} {'name': 'B', 'year': 2001, 'tags': ['x']} False 2.5 {'name': 'C', 'year': 3, 'score': 2.5}
# CHECK-NEXT: Perm.R|X <Perm.R|X: 5> Perm.RW True Perm.W [<Perm.R: 1>, <Perm.X: 4>] [<Perm.R: 1>, <Perm.W: 2>, <Perm.X: 4>] Perm(0) False True R|X 5 3 <Bits.A|4: 5> 3
