# RUN: run-both %s | FileCheck %s --match-full-lines
# Members and arguments that are known only at run time.
from typing import TypeGuard


class Cmd:
    def __init__(self) -> None:
        self.n = 1

    def do_a(self, k: int) -> str:
        return "a" * k


cmd = Cmd()
for nm in ["a", "b"]:
    h = getattr(cmd, "do_" + nm, None)
    print(h(2) if h else "none", hasattr(cmd, "do_" + nm))
setattr(cmd, "n" + "", 5)
print(
    getattr(cmd, "n"),
    hasattr(cmd, "n"),
    hasattr(cmd, "zz"),
    hasattr([], "__len__"),
    [hasattr(v, "__iter__") for v in (1, "s")],
)


def mk(a: int, b: int = 2, *, c: str = "c") -> str:
    """Makes."""
    return f"{a}{b}{c}"


xs = [1, 5]
print(
    mk(*xs),
    mk(*xs[:1]),
    mk(**{"a": 3, "c": "z"}),
    mk(1, **{"b": 9}),
    list(range(*xs)),
    max(0, *xs),
    mk.__doc__,
    set.union(*[{1}, {2}]),
)
print(
    "{0.n} {p.n:>{w}} {1[0]!r} {{}} {d[k]}".format(cmd, ["s"], p=cmd, w=4, d={"k": 2.5}),
    "{} {:.1f}".format(1, 2),
)
names, ages = zip(*[("a", 1), ("b", 2)])
print(sum(ages), "".join(names), xs[slice(1)])


def is_s(v: object) -> TypeGuard[str]:
    return isinstance(v, str)


for v in [1, "a"]:
    if is_s(v):
        print(v.upper())


def size(value: int | str) -> int:
    return value + 1 if type(value) is int else len(value)


CAUGHT = (ValueError, KeyError)
try:
    print(size(1), size("abc"), 10 ** -size(1), {"j": 1}["k"] if xs else 0)
except CAUGHT as error:
    print(repr(error))


class Squares:
    def __getitem__(self, index: int) -> int:
        return [0, 1, 4][index]


print([each for each in Squares()], 4 in Squares(), size(1), size("abc"), 10 ** -size(1))

# CHECK: aa True
# CHECK-NEXT: none False
# CHECK-NEXT: 5 True False True [False, True]
# CHECK-NEXT: 15c 12c 32z 19c [1, 2, 3, 4] 5 Makes. {1, 2}
# CHECK-NEXT: 5    5 's' {} 2.5 1 2.0
# CHECK-NEXT: 3 ab [1]
# CHECK-NEXT: A
# CHECK-NEXT: KeyError('k')
# CHECK-NEXT: [0, 1, 4] True 2 3 0.01
