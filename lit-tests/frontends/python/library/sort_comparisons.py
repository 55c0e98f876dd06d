# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
from functools import cmp_to_key

state = 1
trace = 0


def draw(limit: int) -> int:
    global state
    state = state * 48271 % 2147483647
    return state % limit


class Watched:
    """Every comparison leaves its mark on `trace`. With `noise`, some of them lie."""

    def __init__(self, rank: int, number: int, noise: int) -> None:
        self.rank, self.number, self.noise = rank, number, noise

    def __lt__(self, other: "Watched") -> bool:
        global trace
        trace = (trace * 31 + self.number * 7919 + other.number) % 1000000007
        return (self.rank < other.rank) != (draw(100) < self.noise)


def ranks(length: int, spread: int, longest: int) -> list[int]:
    found: list[int] = []
    while len(found) < length:
        base = draw(spread)
        found += sorted([base + draw(spread) // 4 for _ in range(1 + draw(longest))], reverse=draw(2))
    return found[:length]


for length in [0, 1, 2, 3, 7, 63, 64, 65, 130, 500, 1100]:
    for spread, longest, noise in [
        (4, 1, 0),
        (1000, 1, 0),
        (30, 9, 0),
        (1000, 150, 0),
        (1000, 150, 3),
        (50, 300, 20),
    ]:
        items = [Watched(rank, number, noise) for number, rank in enumerate(ranks(length, spread, longest))]
        items.sort(reverse=noise == 3)
        for item in items:
            trace = (trace * 31 + item.number) % 1000000007
    print(length, trace)

nan = float("nan")
print(sorted([3.0, nan, 1.0, 2.0, nan, 0.5]), sorted([{1, 2}, {3}, {1}, {2, 3}, {2}]))
print(sorted([3, 30, 34, 5, 3], key=cmp_to_key(lambda a, b: -1 if a % 10 <= b % 10 else 1)))
scores = {"x": 3, "y": 1}
print(sorted("xy", key=scores.get), max("xy", key=scores.get))
try:
    sorted("xz", key=scores.get)
except TypeError as error:
    print(error)

# CHECK: 0 0
# CHECK-NEXT: 1 0
# CHECK-NEXT: 2 331327768
# CHECK-NEXT: 3 665421917
# CHECK-NEXT: 7 66283688
# CHECK-NEXT: 63 351768570
# CHECK-NEXT: 64 407070179
# CHECK-NEXT: 65 314511467
# CHECK-NEXT: 130 428836960
# CHECK-NEXT: 500 989087619
# CHECK-NEXT: 1100 628279240
# CHECK-NEXT: [3.0, nan, 1.0, 2.0, nan, 0.5] [{2}, {1, 2}, {3}, {1}, {2, 3}]
# CHECK-NEXT: [30, 3, 3, 34, 5]
# CHECK-NEXT: ['y', 'x'] x
# CHECK-NEXT: '<' not supported between instances of 'NoneType' and 'int'
