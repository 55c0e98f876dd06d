# RUN: run-both %s | FileCheck %s --match-full-lines
# `__new__`, `__init_subclass__`, properties with setters, and the rarer kinds of dataclass field.
from typing import ClassVar, Self, Iterator, final, Final, Protocol, runtime_checkable, Sized, Optional
from dataclasses import dataclass, field, InitVar, KW_ONLY


class Singleton:
    _instance: ClassVar["Singleton | None"] = None

    def __new__(cls) -> "Singleton":
        if cls._instance is None:
            print("making")
            cls._instance = super().__new__(cls)
        return cls._instance

    def __init__(self) -> None:
        self.n = 1


print(Singleton() is Singleton())


class Interned:
    _pool: dict[str, "Interned"] = {}
    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> "Interned":
        if text in cls._pool:
            return cls._pool[text]
        obj = object.__new__(cls)
        obj.text = text
        cls._pool[text] = obj
        return obj


print(Interned("a") is Interned("a"), Interned("a") is Interned("b"), len(Interned._pool))


class Plugin:
    all: ClassVar[list[type["Plugin"]]] = []
    name = "base"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        Plugin.all.append(cls)

    @classmethod
    def make(cls) -> Self:
        return cls()

    @staticmethod
    def version() -> str:
        return "1"

    def hello(self) -> str:
        return f"{self.__class__.__name__}:{self.name}:{self.version()}"


class A(Plugin):
    name = "a"


class B(A):
    @staticmethod
    def version() -> str:
        return "2"

    @classmethod
    def make(cls) -> Self:
        p = super().make()
        p.name = "made"
        return p


print([c.make().hello() for c in Plugin.all], B.name, issubclass(B, Plugin))


class Temp:
    def __init__(self) -> None:
        self._c = 0.0

    @property
    def c(self) -> float:
        return self._c

    @c.setter
    def c(self, v: float) -> None:
        if v < -273:
            raise ValueError("cold")
        self._c = v


class Logged(Temp):
    @property
    def c(self) -> float:
        print("get")
        return super().c

    @c.setter
    def c(self, v: float) -> None:
        print("set", v)
        self._c = v


t: Temp = Logged()
t.c += 2.5
print(t.c)


class Matrix:
    def __init__(self, rows: list[list[int]]) -> None:
        self.rows = rows

    def __getitem__(self, at: tuple[int, int]) -> int:
        r, c = at
        return self.rows[r][c]

    def __setitem__(self, at: tuple[int, int], v: int) -> None:
        self.rows[at[0]][at[1]] = v

    def __matmul__(self, o: "Matrix") -> "Matrix":
        return Matrix([[sum(a * b for a, b in zip(r, c)) for c in zip(*o.rows)] for r in self.rows])

    def __iadd__(self, k: int) -> Self:
        self.rows = [[v + k for v in r] for r in self.rows]
        return self

    def __eq__(self, o: object) -> bool:
        if not isinstance(o, Matrix):
            return NotImplemented
        return self.rows == o.rows

    def __contains__(self, v: int) -> bool:
        return any(v in r for r in self.rows)

    def __reversed__(self) -> Iterator[list[int]]:
        return reversed(self.rows)

    def __str__(self) -> str:
        return "\n".join(" ".join(f"{v:3d}" for v in r) for r in self.rows)


m = Matrix([[1, 2], [3, 4]])
m[0, 1] += 5
m += 1
print(m @ m, m == m, m != Matrix([]), m == 3, 8 in m, list(reversed(m)), sep="\n")


@runtime_checkable
class Named(Protocol):
    name: str

    def hello(self) -> str: ...


things: list[object] = [A(), m, "s"]
print([isinstance(x, Named) for x in things], [isinstance(x, Sized) for x in things])


@dataclass
class Base:
    id: int
    tags: list[str] = field(default_factory=list, repr=False)


@dataclass
class User(Base):
    _: KW_ONLY
    name: str = "anon"
    secret: InitVar[str] = ""
    size: int = field(init=False)

    def __post_init__(self, secret: str) -> None:
        self.size = len(secret)


u = User(1, name="n", secret="abc")
print(u, u.tags, u == User(1, [], name="n", secret="xyz"))


class Node[T]:
    def __init__(self, v: T, nxt: "Optional[Node[T]]" = None) -> None:
        self.v, self.nxt = v, nxt

    def map[U](self, f: "Callable[[T], U]") -> "Node[U]":
        return Node(f(self.v), self.nxt.map(f) if self.nxt else None)

    def __iter__(self) -> Iterator[T]:
        n: Node[T] | None = self
        while n is not None:
            yield n.v
            n = n.nxt


from typing import Callable

print(list(Node(1, Node(2)).map(str).map(lambda s: s * 2).map(len)))

# CHECK: making
# CHECK-NEXT: True
# CHECK-NEXT: True False 2
# CHECK-NEXT: ['A:a:1', 'B:made:2'] a True
# CHECK-NEXT: get
# CHECK-NEXT: set 2.5
# CHECK-NEXT: get
# CHECK-NEXT: 2.5
# CHECK-NEXT:  36  56
# CHECK-NEXT:  28  57
# CHECK-NEXT: True
# CHECK-NEXT: True
# CHECK-NEXT: False
# CHECK-NEXT: True
# CHECK-NEXT{LITERAL}: [[4, 5], [2, 8]]
# CHECK-NEXT: [True, False, False] [False, False, True]
# CHECK-NEXT: User(id=1, name='n', size=3) [] True
# CHECK-NEXT: [2, 2]
