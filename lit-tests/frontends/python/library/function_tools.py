# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
import operator
from collections.abc import Callable
from functools import cmp_to_key, partial, reduce
from operator import itemgetter


def volume(width: int, height: int, depth: int = 1, *, unit: str = "m") -> str:
    return f"{width * height * depth}{unit}"


def collect(seen: list[int], number: int) -> list[int]:
    return seen + [number * 2]


def by_length(one: str, other: str) -> int:
    return len(one) - len(other) or (one > other) - (one < other)


def apply(function: Callable[[int], str]) -> str:
    return function(7)


print(reduce(operator.mul, range(1, 6)), reduce(operator.add, [0.5, 1.5], 0), reduce(max, [3, 9, 2]))
print(reduce(lambda text, n: f"({text} {n})", range(3), "nil"), reduce(collect, [1, 2], []))
print(
    reduce(lambda a, b: a / b, [8, 2, 2]), reduce(lambda a, b: a / b, [8]), reduce(operator.or_, [{1}, {2}])
)
print(
    reduce(lambda total, word: total + len(word), ["ab", "c"], 0), reduce(lambda a, b: a + b / 2, [1, 2], 0)
)
print(reduce(lambda a, b: a + [b], "ab", []))
try:
    reduce(operator.add, range(0))
except TypeError as error:
    print(error)

flat = partial(volume, 2, unit="cm")
print(flat(3), flat(3, 4), flat(height=5), apply(flat), flat.args, flat.keywords, flat.func(1, 1))
print(
    flat(3, unit="km"),
    partial(flat, 5)(),
    list(map(partial(pow, 2), range(4))),
    partial(int, base=2)("101"),
    partial(max, 0)(-4),
)
partial(print, "a", sep="-")("b")
print(
    sorted(["bb", "c", "a", "aaa"], key=cmp_to_key(by_length)),
    max([3, 9, 4], key=cmp_to_key(lambda a, b: b - a)),
)

print(
    operator.sub(5, 1.5),
    operator.floordiv(7, 2),
    operator.truediv(7, 2),
    operator.mod(-7, 3),
    operator.pow(2, 5),
)
print(
    operator.lt(1, 2),
    operator.eq("a", "a"),
    operator.ge((1, 2), (1, 3)),
    operator.not_([1]),
    operator.truth(""),
)
print(
    operator.neg(3),
    operator.abs(-2.5),
    operator.invert(5),
    operator.xor(True, True),
    operator.lshift(1, 4),
    operator.index(True),
)
items = [1, 2, 2]
operator.iadd(items, [5])
operator.setitem(items, 0, 9)
operator.delitem(items, 1)
print(
    items,
    operator.getitem(items, -1),
    operator.contains(items, 2),
    operator.countOf("aba", "a"),
    operator.indexOf(items, 5),
)
print(
    operator.concat("a", "b"),
    operator.is_(items, items),
    operator.is_not(items, None),
    operator.call(volume, 1, 2, unit="l"),
)
table: dict[str, Callable[[int, int], int]] = {"+": operator.add, "*": operator.mul}
print([function(3, 4) for function in table.values()])
column = len(items) - 2
print(
    sorted([[1, 9], [2, 3]], key=itemgetter(column)), itemgetter(column, 0, column)("xyz"), itemgetter(column)
)

# CHECK: 120 2.0 9
# CHECK-NEXT: (((nil 0) 1) 2) [2, 4]
# CHECK-NEXT: 2.0 8 {1, 2}
# CHECK-NEXT: 3 1.5
# CHECK-NEXT: ['a', 'b']
# CHECK-NEXT: reduce() of empty iterable with no initial value
# CHECK-NEXT: 6cm 24cm 10cm 14cm (2,) {'unit': 'cm'} 1m
# CHECK-NEXT: 6km 10cm [1, 2, 4, 8] 5 0
# CHECK-NEXT: a-b
# CHECK-NEXT: ['a', 'c', 'bb', 'aaa'] 3
# CHECK-NEXT: 3.5 3 3.5 2 32
# CHECK-NEXT: True True False False False
# CHECK-NEXT: -3 2.5 -6 False 16 1
# CHECK-NEXT: [9, 2, 5] 5 True 2 2
# CHECK-NEXT: ab True True 2l
# CHECK-NEXT: [7, 12]
# CHECK-NEXT{LITERAL}: [[2, 3], [1, 9]] ('y', 'x', 'y') operator.itemgetter(1)
