# RUN: run-both %s | FileCheck %s --match-full-lines
# `match` over recursive unions, closures as values, and `yield from` with results.
from dataclasses import dataclass, field
from typing import Callable, Generator, Iterator, assert_never, Any


@dataclass
class Num:
    value: float


@dataclass
class Var:
    name: str


@dataclass
class Bin:
    op: str
    left: "Expr"
    right: "Expr"


@dataclass
class Lam:
    params: list[str]
    body: "Expr"


@dataclass
class App:
    fn: "Expr"
    args: list["Expr"] = field(default_factory=list)


@dataclass
class If:
    c: "Expr"
    t: "Expr"
    e: "Expr"


type Expr = Num | Var | Bin | Lam | App | If
type Value = float | bool | Callable[[list[Value]], Value]
type Json = None | bool | int | float | str | list[Json] | dict[str, Json]

OPS: dict[str, Callable[[float, float], Value]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b,
    "<": lambda a, b: a < b,
}


class Env:
    def __init__(self, parent: "Env | None" = None, **vals: Value) -> None:
        self.parent, self.vals = parent, dict(vals)

    def __getitem__(self, name: str) -> Value:
        env: Env | None = self
        while env:
            if name in env.vals:
                return env.vals[name]
            env = env.parent
        raise NameError(name)

    def __setitem__(self, name: str, v: Value) -> None:
        self.vals[name] = v


def ev(e: Expr, env: Env) -> Value:
    match e:
        case Num(v):
            return v
        case Var(name=n):
            return env[n]
        case Bin("/", _, Num(0)):
            raise ZeroDivisionError("literal zero")
        case Bin(op, l, r):
            match ev(l, env), ev(r, env):
                case float(a), float(b):
                    return OPS[op](a, b)
                case _:
                    raise TypeError(op)
        case If(c, t, f):
            return ev(t if ev(c, env) else f, env)
        case Lam(ps, body):

            def fn(args: list[Value]) -> Value:
                inner = Env(env)
                for p, a in zip(ps, args, strict=True):
                    inner[p] = a
                return ev(body, inner)

            return fn
        case App(f, args):
            g = ev(f, env)
            if not callable(g):
                raise TypeError("not callable")
            return g([ev(a, env) for a in args])
        case _:
            assert_never(e)


def walk(e: Expr) -> Generator[Expr, None, int]:
    yield e
    match e:
        case Bin(_, a, b):
            return 1 + (yield from walk(a)) + (yield from walk(b))
        case App(f, [*rest]):
            n = yield from walk(f)
            for r in rest:
                n += yield from walk(r)
            return n + 1
        case Lam(body=b):
            return 1 + (yield from walk(b))
        case _:
            return 1


def dump(j: Json, depth: int = 0) -> str:
    match j:
        case None:
            return "null"
        case bool():
            return str(j).lower()
        case int() | float():
            return repr(j)
        case str():
            return '"' + j.replace('"', '\\"') + '"'
        case []:
            return "[]"
        case [x]:
            return f"[{dump(x)}]"
        case list():
            return "[" + ", ".join(map(dump, j)) + "]"
        case {"kind": "tag", "name": str(name), **rest}:
            return f"<{name} {dump(rest)}>"
        case dict():
            return (
                "{"
                + ", ".join(f"{k}: {dump(v, depth + 1)}" for k, v in sorted(j.items(), key=lambda kv: kv[0]))
                + "}"
            )


g = Env(pi=3.14)
g["fact"] = ev(
    Lam(
        ["n"],
        If(
            Bin("<", Var("n"), Num(1.0)),
            Num(1.0),
            Bin("*", Var("n"), App(Var("fact"), [Bin("-", Var("n"), Num(1.0))])),
        ),
    ),
    g,
)
progs: list[Expr] = [
    App(Var("fact"), [Num(5.0)]),
    Var("q"),
    Bin("/", Num(1.0), Num(0.0)),
    App(Var("pi")),
    App(Var("fact")),
    Bin("+", Var("fact"), Num(1.0)),
]
for p in progs:
    try:
        print(ev(p, g))
    except (NameError, TypeError) as err:
        print(type(err).__name__, err)
    except Exception as err:
        print("other", repr(err))
    else:
        print("fine")
    finally:
        print([type(x).__name__ for x in walk(p)])
w = walk(progs[0])
try:
    while True:
        next(w)
except StopIteration as stop:
    print(stop.value)
print(dump({"a": [1, 2.5, None, True], "b": {"kind": "tag", "name": "x", "z": []}, "c": ['q"']}))
print(progs[0] == App(Var("fact"), [Num(5.0)]), progs[2])

# CHECK: 120.0
# CHECK-NEXT: fine
# CHECK-NEXT: ['App', 'Var', 'Num']
# CHECK-NEXT: NameError q
# CHECK-NEXT: ['Var']
# CHECK-NEXT: other ZeroDivisionError('literal zero')
# CHECK-NEXT: ['Bin', 'Num', 'Num']
# CHECK-NEXT: TypeError not callable
# CHECK-NEXT: ['App', 'Var']
# CHECK-NEXT: other ValueError('zip() argument 2 is shorter than argument 1')
# CHECK-NEXT: ['App', 'Var']
# CHECK-NEXT: TypeError +
# CHECK-NEXT: ['Bin', 'Var', 'Num']
# CHECK-NEXT: 3
# CHECK-NEXT: {a: [1, 2.5, null, true], b: <x {z: []}>, c: ["q\""]}
# CHECK-NEXT: True Bin(op='/', left=Num(value=1.0), right=Num(value=0.0))
