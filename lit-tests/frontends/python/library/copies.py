# RUN: run-both %s | FileCheck %s --match-full-lines
# `copy`, `asdict`, and subclasses of containers.
import copy
from collections import Counter, defaultdict, deque
from dataclasses import asdict, astuple, dataclass, field, fields, is_dataclass


class Stack(list[int]):
    def top(self) -> int:
        return self[-1]


class Table(dict[str, int]):
    def __init__(self, base: int) -> None:
        super().__init__()
        self.base = base

    def __missing__(self, key: str) -> int:
        return self.base


s = Stack([1, 2])
s.append(3)
tb = Table(7)
tb["a"] = 1
print(
    s,
    s.top(),
    s == [1, 2, 3],
    s + [4],
    tb["z"],
    tb,
    tb.get("z"),
    Stack(),
    copy.deepcopy(tb).base,
    copy.copy(s).top(),
)


@dataclass
class Inner:
    xs: list[int]


@dataclass
class Outer:
    name: str
    inner: Inner
    pair: tuple[int, list[str]]
    others: list[Inner] = field(default_factory=list)


i = Inner([1])
o = Outer("o", i, (1, ["a"]), [i])
d, c = copy.deepcopy(o), copy.copy(o)
i.xs.append(2)
o.pair[1].append("b")
print(
    d,
    c,
    d.inner is d.others[0],
    asdict(o),
    astuple(o),
    [g.name for g in fields(o)],
    is_dataclass(o),
    is_dataclass(Outer),
    is_dataclass(3),
)
dd = defaultdict(list)
dd["k"].append(1)
e = copy.deepcopy(dd)
e["j"].append(2)
e["k"].append(3)
print(
    dd,
    e,
    copy.deepcopy([[1], [2]]),
    copy.deepcopy(Counter("aab")),
    copy.deepcopy(deque([[1]], 3)),
    copy.deepcopy({1}),
)

# CHECK: [1, 2, 3] 3 True [1, 2, 3, 4] 7 {'a': 1} None [] 7 3
# CHECK-NEXT: Outer(name='o', inner=Inner(xs=[1]), pair=(1, ['a']), others=[Inner(xs=[1])]) Outer(name='o', inner=Inner(xs=[1, 2]), pair=(1, ['a', 'b']), others=[Inner(xs=[1, 2])]) True {'name': 'o', 'inner': {'xs': [1, 2]}, 'pair': (1, ['a', 'b']), 'others': [{'xs': [1, 2]}]} ('o', ([1, 2],), (1, ['a', 'b']), [([1, 2],)]) ['name', 'inner', 'pair', 'others'] True True False
# CHECK-NEXT{LITERAL}: defaultdict(<class 'list'>, {'k': [1]}) defaultdict(<class 'list'>, {'k': [1, 3], 'j': [2]}) [[1], [2]] Counter({'a': 2, 'b': 1}) deque([[1]], maxlen=3) {1}
