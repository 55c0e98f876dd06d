# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
import operator
from collections.abc import Iterator
from itertools import (
    accumulate,
    batched,
    chain,
    combinations,
    combinations_with_replacement,
    compress,
    count,
    cycle,
    dropwhile,
    filterfalse,
    groupby,
    islice,
    pairwise,
    permutations,
    product,
    repeat,
    starmap,
    takewhile,
    tee,
    zip_longest,
)


def noisy(limit: int) -> Iterator[int]:
    for number in range(limit):
        print(f"<{number}>", end="")
        yield number


def joined(rows: Iterator[tuple[str, ...]]) -> str:
    return " ".join("".join(row) for row in rows) + "."


ids = count(5)
print(
    next(ids), ids, count(1, 2), count(0.5), list(islice(count(0, 0.5), 3)), list(zip(count(step=-1), "ab"))
)
print(
    list(repeat("x", 2)),
    repeat(1),
    repeat(1, -3),
    list(map(pow, range(3), repeat(2))),
    "".join(islice(cycle("ab"), 5)),
    list(cycle("")),
)
print(
    list(chain([1], range(2), (7, 8))),
    list(chain("a", [1])),
    list(chain()),
    list(chain(*[[1], [2]])),
    list(chain.from_iterable(["ab", "c"])),
)
print(
    list(accumulate([1, 2, 3])),
    list(accumulate([2, 3], operator.mul, initial=5)),
    list(accumulate("abc")),
    list(accumulate([True, True])),
)
print(
    list(accumulate([0.5, 1.5], initial=0)),
    list(accumulate([3, 1, 4], max)),
    list(accumulate(range(0))),
    list(accumulate("ab", lambda n, c: n + ord(c), initial=0)),
)
print(
    list(batched("abcde", 2)),
    list(compress("abc", [1, 0, 1])),
    list(filterfalse(None, [0, 1])),
    list(filterfalse(str.isdigit, "a1")),
)
print(
    list(dropwhile(lambda n: n < 3, [1, 5, 2])),
    list(takewhile(lambda n: n < 2, noisy(9))),
    list(pairwise("abc")),
    list(starmap(pow, [(2, 3), (3, 2)])),
)

source = noisy(20)
print(
    list(islice(source, 2)),
    list(islice(source, 1, 6, 3)),
    list(islice(source, 3, 1)),
    list(islice(source, 0)),
    next(source),
    list(islice(source, 5, None, 2)),
)
for key, group in groupby(noisy(5), lambda n: n // 2):
    print(key, next(group), end=" ")
print(
    [(key, list(group)) for key, group in groupby("aabca")],
    [list(group) for _, group in list(groupby("aab"))],
)
ahead, behind = tee(noisy(3))
print(
    next(ahead), next(ahead), next(behind), [list(each) for each in tee(behind, 3)], list(ahead), list(behind)
)
print(
    list(zip_longest("ab", [1])),
    list(zip_longest("a", [1, 2], [0.5], fillvalue=0)),
    list(zip_longest(*["ab", "c", "", "d"], fillvalue="-")),
)

print(
    list(product("ab", [1])),
    list(product([0], "x", [0.5, 1.5])),
    list(product([0], "x", [None], [True], "pq")),
    list(product("a")),
)
print(
    joined(product("01", repeat=3)),
    joined(product("ab", "c", repeat=2)),
    joined(product(*["ab", "cd"])),
    list(product("a", repeat=0)),
    list(product("", repeat=2)),
)
for size in range(5):
    print(
        joined(permutations("abc", size)),
        joined(combinations("abc", size)),
        joined(combinations_with_replacement("ab", size)),
    )
print(
    list(permutations([1, 2, 3])),
    list(permutations("")),
    list(combinations_with_replacement("", 1)),
    list(combinations(range(3), 2)),
    list(permutations("abc", 2)),
)

for attempt in range(8):
    try:
        match attempt:
            case 0:
                islice("a", -1)
            case 1:
                islice("a", -1, 2)
            case 2:
                islice("a", 0, 2, 0)
            case 3:
                batched("a", 0)
            case 4:
                list(batched("abc", 2, strict=True))
            case 5:
                combinations("a", -1)
            case 6:
                product("a", repeat=-1)
            case 7:
                tee("a", -1)
    except ValueError as error:
        print(error)

# CHECK: 5 count(6) count(1, 2) count(0.5) [0, 0.5, 1.0] [(0, 'a'), (-1, 'b')]
# CHECK-NEXT: ['x', 'x'] repeat(1) repeat(1, 0) [0, 1, 4] ababa []
# CHECK-NEXT: [1, 0, 1, 7, 8] ['a', 1] [] [1, 2] ['a', 'b', 'c']
# CHECK-NEXT: [1, 3, 6] [5, 10, 30] ['a', 'ab', 'abc'] [True, 2]
# CHECK-NEXT: [0, 0.5, 2.0] [3, 3, 4] [] [0, 97, 195]
# CHECK-NEXT: [('a', 'b'), ('c', 'd'), ('e',)] ['a', 'c'] [0] ['a']
# CHECK-NEXT: <0><1><2>[5, 2] [0, 1] [('a', 'b'), ('b', 'c')] [8, 9]
# CHECK-NEXT: <0><1><2><3><4><5><6><7><8><9><10><11><12><13><14><15><16><17><18><19>[0, 1] [3, 6] [] [] 11 [17, 19]
# CHECK-NEXT{LITERAL}: <0>0 0 <1><2>1 2 <3><4>2 4 [('a', ['a', 'a']), ('b', ['b']), ('c', ['c']), ('a', ['a'])] [[], []]
# CHECK-NEXT{LITERAL}: <0><1><2>0 1 0 [[1, 2], [1, 2], [1, 2]] [2] [1, 2]
# CHECK-NEXT: [('a', 1), ('b', None)] [('a', 1, 0.5), (0, 2, 0)] [('a', 'c', '-', 'd'), ('b', '-', '-', '-')]
# CHECK-NEXT: [('a', 1), ('b', 1)] [(0, 'x', 0.5), (0, 'x', 1.5)] [(0, 'x', None, True, 'p'), (0, 'x', None, True, 'q')] [('a',)]
# CHECK-NEXT: 000 001 010 011 100 101 110 111. acac acbc bcac bcbc. ac ad bc bd. [()] []
# CHECK-NEXT: . . .
# CHECK-NEXT: a b c. a b c. a b.
# CHECK-NEXT: ab ac ba bc ca cb. ab ac bc. aa ab bb.
# CHECK-NEXT: abc acb bac bca cab cba. abc. aaa aab abb bbb.
# CHECK-NEXT: . . aaaa aaab aabb abbb bbbb.
# CHECK-NEXT: [(1, 2, 3), (1, 3, 2), (2, 1, 3), (2, 3, 1), (3, 1, 2), (3, 2, 1)] [()] [] [(0, 1), (0, 2), (1, 2)] [('a', 'b'), ('a', 'c'), ('b', 'a'), ('b', 'c'), ('c', 'a'), ('c', 'b')]
# CHECK-NEXT: Stop argument for islice() must be None or an integer: 0 <= x <= sys.maxsize.
# CHECK-NEXT: Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.
# CHECK-NEXT: Step for islice() must be a positive integer or None.
# CHECK-NEXT: n must be at least one
# CHECK-NEXT: batched(): incomplete batch
# CHECK-NEXT: r must be non-negative
# CHECK-NEXT: repeat argument cannot be negative
# CHECK-NEXT: n must be >= 0
