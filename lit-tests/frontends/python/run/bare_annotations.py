# RUN: run-both %s | FileCheck %s --match-full-lines
# What an annotation leaves out is a type parameter, or is inferred.
from dataclasses import dataclass, field
from typing import Callable, Iterator


def merge_sort(items: list) -> list:
    if len(items) <= 1:
        return items
    mid = len(items) // 2
    return merge(merge_sort(items[:mid]), merge_sort(items[mid:]))


def merge(a: list, b: list) -> list:
    out = []
    while a and b:
        out.append(a.pop(0) if a[0] <= b[0] else b.pop(0))
    return out + a + b


print(merge_sort([3, 1, 2]), merge_sort(["b", "a"]), merge_sort([]))


def quick(items: list) -> list:
    if not items:
        return []
    small: list = []
    large: list = []
    for x in items[1:]:
        (small if x < items[0] else large).append(x)
    return quick(small) + [items[0]] + quick(large)


print(quick([2.5, 1.5, 9.0]))


def fib(n: int, memo: dict | None = None) -> int:
    if memo is None:
        memo = {}
    if n < 2:
        return n
    if n not in memo:
        memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]


print(fib(30), fib(10, {}))


def swap(t: tuple) -> tuple:
    return t[1], t[0]


print(swap((1, "a")))


def evens(n: int) -> Iterator:
    for i in range(n):
        yield i * 2


print(sum(evens(4)))


class Matrix:
    def __init__(self, rows: list):
        self.rows = rows
        self.n = len(rows[0])

    def trace(self) -> int:
        return sum(self.rows[i][i] for i in range(self.n))


print(Matrix([[1, 2], [3, 4]]).trace())


@dataclass
class Bag:
    name: str
    items: list = field(default_factory=list)
    tags: dict = field(default_factory=dict)


b = Bag("x")
b.items.append(3)
print(b, sum(b.items))


def race(sorter: Callable[[list], list], data: list) -> dict:
    return {"n": len(data), "out": sorter(data)}


print(race(merge_sort, [2, 1]))


def count(items: list[int] = None) -> int:
    return 0 if items is None else len(items)


print(count(), count([1]))


def avg(xs: list[float]) -> float:
    return sum(xs) / len(xs)


def scale(m: list[list[float]], k: float) -> list[list[float]]:
    return [[x * k for x in r] for r in m]


def same(xs: list[float]) -> list[float]:
    return sorted(xs)


def big(xs: list[float] | None = None) -> float:
    return avg(xs) if xs else 0.0


data = [1, 2, 3]
m = [[1, 2]]
print(avg(data), data, scale(m, 0.5), m, big(data), avg([1, 2.5]))
mixed = [1, 2.5]
print(avg(mixed), mixed)


def var(xs: list[float]) -> float:
    def at(i: int) -> str:
        return str(xs[i])

    print(at(0))
    return sum(x * x for x in xs) / len(xs)


whole = [1, 2]
real = [1.5]
print(var(whole), var(real))

# CHECK: [1, 2, 3] ['a', 'b'] []
# CHECK-NEXT: [1.5, 2.5, 9.0]
# CHECK-NEXT: 832040 55
# CHECK-NEXT: ('a', 1)
# CHECK-NEXT: 12
# CHECK-NEXT: 5
# CHECK-NEXT: Bag(name='x', items=[3], tags={}) 3
# CHECK-NEXT: {'n': 2, 'out': [1, 2]}
# CHECK-NEXT: 0 1
# CHECK-NEXT{LITERAL}: 2.0 [1, 2, 3] [[0.5, 1.0]] [[1, 2]] 2.0 1.75
# CHECK-NEXT: 1.75 [1, 2.5]
# CHECK-NEXT: 1
# CHECK-NEXT: 1.5
# CHECK-NEXT: 2.5 2.25
