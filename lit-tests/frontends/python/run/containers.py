# RUN: run-both %s | FileCheck %s --match-full-lines
# Dictionaries, sets, tuples of any length, slices and unpacking.
from dataclasses import dataclass, field
from functools import total_ordering


@total_ordering
class Size:
    def __init__(self, value: int) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Size) and self.value == other.value

    def __lt__(self, other: "Size") -> bool:
        return self.value < other.value


class Exact(Size):
    def __gt__(self, other: Size) -> bool:
        print("asked first")
        return self.value > other.value


@dataclass(order=True)
class Job:
    rank: int
    tags: set[str] = field(default_factory=set, compare=False)


groups = {}
for word in "the cat ate the rat".split():
    groups.setdefault(word[-1], [word]).append(word)
seen = set()
seen.add(3)
squares = {n: n * n for n in range(100)}
for n in range(0, 100, 2):
    del squares[n]
while len(squares) > 3:
    squares.popitem()
squares[0] = -1
print(
    groups,
    seen,
    squares,
    squares.get(2),
    squares.pop(7, "none"),
    list(reversed(squares)),
    squares.keys() & {1, 9},
)
print(
    {**squares, 1: 0} == squares,
    dict(a=1) | {"b": 2.5},
    dict.fromkeys("ab", 0),
    {},
    set(),
    sorted(squares.values()),
)
try:
    for key in squares:
        squares[key + 100] = 0
except RuntimeError as error:
    print(error)
odd, small = {n for n in range(20) if n % 2}, set(range(5))
print(
    odd & small,
    small - odd,
    small ^ {4, 5},
    small <= odd,
    {frozenset(small): 1}[frozenset(range(5))],
    odd | set(),
)
row: tuple[int, ...] = (1, 2)
row += (3,)
print(
    row, row[1:], row * 2, (0, *row), row == (1, 2, 3), (1, 2) < row, {row: 1}[1, 2, 3], tuple("a"), hash(row)
)
items = list(range(10))
items[2:5] = [0]
del items[::3]
items[::-2] = [7, 8, 9]
first, *between, last = items
print(
    items,
    items[-2:],
    items[::-1],
    "hello"[1:-1],
    "héllo"[::-2],
    range(10)[2:8:3],
    (1, "a", 2.5)[::2],
    between,
)
print(
    Size(1) <= Size(2), Size(1) >= Size(2), Size(1) < Exact(2), Size(2) != Size(2), max(Job(1), Job(2, {"x"}))
)
pairs = [(n * 7 % 5, n) for n in range(40)]
print(sorted(pairs, key=lambda pair: pair[0], reverse=True)[:9], min([], default=None), sum([[1], [2]], []))
for attempt in (lambda: "abc"[::0], lambda: pow(2, -1, 4), lambda: pow(2, 2, 0), lambda: pow(3, -1, 7)):
    try:
        print(attempt())
    except ValueError as error:
        print(error)
print(ascii("é"), f"{first=} {last = :03} {'é'!a}", round(2.567, 1), round(2.5))

# CHECK: {'e': ['the', 'the', 'ate', 'the'], 't': ['cat', 'cat', 'rat']} {3} {1: 1, 3: 9, 5: 25, 0: -1} None none [0, 5, 3, 1] {1}
# CHECK-NEXT: False {'a': 1, 'b': 2.5} {'a': 0, 'b': 0} {} set() [-1, 1, 9, 25]
# CHECK-NEXT: dictionary changed size during iteration
# CHECK-NEXT: {1, 3} {0, 2, 4} {0, 1, 2, 3, 5} False 1 {1, 3, 5, 7, 9, 11, 13, 15, 17, 19}
# CHECK-NEXT: (1, 2, 3) (2, 3) (1, 2, 3, 1, 2, 3) (0, 1, 2, 3) True True 1 ('a',) 529344067295497451
# CHECK-NEXT: [9, 0, 8, 7, 7] [7, 7] [7, 7, 8, 0, 9] ell olh range(2, 8, 3) (1, 2.5) [0, 8, 7]
# CHECK-NEXT: asked first
# CHECK-NEXT: True False True False Job(rank=2, tags={'x'})
# CHECK-NEXT: [(4, 2), (4, 7), (4, 12), (4, 17), (4, 22), (4, 27), (4, 32), (4, 37), (3, 4)] None [1, 2]
# CHECK-NEXT: slice step cannot be zero
# CHECK-NEXT: base is not invertible for the given modulus
# CHECK-NEXT: pow() 3rd argument cannot be 0
# CHECK-NEXT: 5
# CHECK-NEXT: '\xe9' first=9 last = 007 '\xe9' 2.6 2
