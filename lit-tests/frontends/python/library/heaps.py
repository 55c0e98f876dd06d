# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
import bisect
import heapq
from dataclasses import dataclass, field


@dataclass(order=True)
class Job:
    priority: int
    name: str = field(compare=False)


class OnlyLess:
    def __init__(self, rank: int, name: str) -> None:
        self.rank, self.name = rank, name

    def __lt__(self, other: "OnlyLess") -> bool:
        return self.rank < other.rank


def noisy(number: int) -> int:
    print("key", number, end="; ")
    return -number


numbers = [n * 37 % 23 for n in range(15)]
heap: list[int] = []
for number in numbers:
    heapq.heappush(heap, number)
print(heap)
print(
    heapq.heappop(heap),
    heapq.heapreplace(heap, 9),
    heapq.heappushpop(heap, -1),
    heapq.heappushpop(heap, 30),
    heap,
)
heap = numbers[:]
heapq.heapify(heap)
print(heap)

# Ties come out in CPython's order.
jobs = [Job(n % 3, chr(97 + n)) for n in range(12)]
print([job.name for job in heapq.nsmallest(5, jobs)], [job.name for job in heapq.nlargest(5, iter(jobs))])
heapq.heapify(jobs)
print("".join(heapq.heappop(jobs).name for _ in range(12)))
plain = [OnlyLess(n * 5 % 3, chr(97 + n)) for n in range(12)]
print([each.name for each in heapq.nsmallest(6, plain) + heapq.nlargest(6, plain)])
for n in (-1, 0, 1, 3, 99):
    print(heapq.nsmallest(n, numbers[:5]), heapq.nlargest(n, numbers[:5], key=lambda x: x % 4))
print(heapq.nsmallest(2, (n for n in [4, 9, 1]), key=noisy))
print(
    list(heapq.merge([1, 4, 7], range(0, 9, 3), (2, 2))),
    list(heapq.merge(*[["bb", "a"], ["ccc", "d"]], key=len, reverse=True)),
)
print(next(heapq.merge([3, 2], [5], key=noisy)))
try:
    heapq.heapreplace(jobs, Job(0, ""))
except IndexError as error:
    print(error)

ordered = [1, 2, 2, 2, 5, 8]
print(
    bisect.bisect_left(ordered, 2),
    bisect.bisect(ordered, 2),
    bisect.bisect_right(ordered, 2.5, 1, 3),
    bisect.bisect_left(ordered, 2, lo=2, hi=None),
)
print(
    bisect.bisect_left(range(10**9), 10**12, key=lambda n: n * n),
    bisect.bisect("acegi", "f"),
    bisect.bisect((1.5, 2.5), 2),
)
words = ["a", "bb", "dddd"]
bisect.insort(words, "xx", key=len)
bisect.insort_left(words, "yy", key=len)
halves = [0.5, 1.5]
bisect.insort_right(halves, 1.0)
print(words, halves)
try:
    bisect.bisect(ordered, 1, -1)
except ValueError as error:
    print(error)
weights = {"a": 1, "b": 3, "c": 2}
print(heapq.nlargest(2, weights, key=weights.get), heapq.nsmallest(1, weights, key=weights.get))
costs: list[tuple[float, str]] = [(0.5, "a")]
heapq.heappush(costs, (0, "b"))
print(heapq.heappop(costs)[1])

# CHECK: [0, 2, 1, 10, 6, 5, 12, 19, 20, 14, 11, 16, 7, 21, 15]
# CHECK-NEXT: 0 1 -1 2 [5, 6, 7, 10, 9, 15, 12, 19, 20, 14, 11, 16, 30, 21]
# CHECK-NEXT: [0, 2, 1, 6, 10, 5, 12, 19, 20, 11, 14, 16, 7, 21, 15]
# CHECK-NEXT: ['a', 'd', 'g', 'j', 'b'] ['c', 'f', 'i', 'l', 'b']
# CHECK-NEXT: gajdkehbclif
# CHECK-NEXT: ['a', 'd', 'g', 'j', 'c', 'i', 'e', 'b', 'h', 'k', 'c', 'i']
# CHECK-NEXT: [] []
# CHECK-NEXT: [] []
# CHECK-NEXT: [0] [19]
# CHECK-NEXT: [0, 5, 10] [19, 14, 10]
# CHECK-NEXT: [0, 5, 10, 14, 19] [19, 14, 10, 5, 0]
# CHECK-NEXT: key 4; key 9; key 1; [9, 4]
# CHECK-NEXT: [0, 1, 2, 2, 3, 4, 6, 7] ['ccc', 'bb', 'a', 'd']
# CHECK-NEXT: key 3; key 5; 5
# CHECK-NEXT: index out of range
# CHECK-NEXT: 1 4 3 2
# CHECK-NEXT: 1000000 3 1
# CHECK-NEXT: ['a', 'yy', 'bb', 'xx', 'dddd'] [0.5, 1.0, 1.5]
# CHECK-NEXT: lo must be non-negative
# CHECK-NEXT: ['b', 'c'] ['a']
# CHECK-NEXT: b
