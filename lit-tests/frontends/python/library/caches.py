# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
from functools import cache, lru_cache


@cache
def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


@lru_cache(maxsize=2)
def shout(word: str, volume: float = 1.0) -> str:
    print("computing", word, end="; ")
    return word.upper()


@lru_cache
def text(number: int | float) -> str:
    return repr(number)


@lru_cache(maxsize=None, typed=True)
def pair(number: int | float, other: int) -> str:
    return repr(number)


@lru_cache(0)
def nothing() -> None:
    print("again")


class Walker:
    def __init__(self, start: int) -> None:
        self.start = start

    @cache
    def after(self, steps: int) -> int:
        return self.start if steps == 0 else self.after(steps - 1) + 1


def palindrome(word: str) -> int:
    @cache
    def longest(low: int, high: int) -> int:
        if low >= high:
            return int(low == high)
        if word[low] == word[high]:
            return longest(low + 1, high - 1) + 2
        return max(longest(low + 1, high), longest(low, high - 1))

    return longest(0, len(word) - 1)


print(
    fibonacci(80),
    fibonacci(*[7]),
    fibonacci(n=3),
    fibonacci.cache_info(),
    fibonacci.__name__,
    fibonacci.__wrapped__(5),
)
fibonacci.cache_clear()
print(fibonacci.cache_info(), fibonacci.cache_parameters())
print(
    [shout(word, 1.0) for word in "abacab"],
    shout("b", 1),
    shout("b"),
    shout("b"),
    shout("b", volume=1.0),
    shout.cache_info(),
)
print(text(1), text(1.0), pair(1, 1), pair(1.0, 1), pair(1, 1), pair.cache_info().hits, nothing(), nothing())
walker = Walker(5)
print(
    walker.after(3), Walker(0).after(2), walker.after(2), Walker.after.cache_info(), palindrome("character")
)
double = cache(lambda value: value * 2)
print(double(2) + 1, double("a"), double(2), double.cache_info())

# CHECK: 23416728348467685 13 2 CacheInfo(hits=81, misses=82, maxsize=None, currsize=82) fibonacci 5
# CHECK-NEXT: CacheInfo(hits=0, misses=0, maxsize=None, currsize=0) {'maxsize': None, 'typed': False}
# CHECK-NEXT: computing a; computing b; computing c; computing b; computing b; computing b; ['A', 'B', 'A', 'C', 'A', 'B'] B B B B CacheInfo(hits=4, misses=6, maxsize=2, currsize=2)
# CHECK-NEXT: again
# CHECK-NEXT: again
# CHECK-NEXT: 1 1.0 1 1.0 1 1 None None
# CHECK-NEXT: 8 2 7 CacheInfo(hits=1, misses=7, maxsize=None, currsize=7) 5
# CHECK-NEXT: 5 aa 4 CacheInfo(hits=1, misses=2, maxsize=None, currsize=2)
