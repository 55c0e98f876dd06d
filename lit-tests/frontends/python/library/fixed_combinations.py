# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
from itertools import combinations, combinations_with_replacement, permutations, product

# A literal size gives tuples of that length.
edges: dict[tuple[int, int], int] = {pair: sum(pair) for pair in combinations(range(3), 2)}
cells: list[tuple[int, int]] = list(product(range(2), repeat=2))
print(edges, cells, list(permutations("abc", 2)), list(combinations_with_replacement("ab", r=2)))
for size in (3, 4, 5):
    print([len(list(rows)) for rows in (combinations("abcde", size), permutations("abcde", size))], end=" ")
print(list(combinations("abcd", 3)), list(combinations("abcd", 4)), list(combinations("abcde", 5)))
print(list(combinations_with_replacement("ab", 3)), list(combinations_with_replacement("a", 4)))
print(
    list(permutations("abc", 3))[3],
    list(permutations("abcd", 4))[7],
    list(product("ab", repeat=3))[5],
    list(product("ab", repeat=4))[5],
)

# CHECK: {(0, 1): 1, (0, 2): 2, (1, 2): 3} [(0, 0), (0, 1), (1, 0), (1, 1)] [('a', 'b'), ('a', 'c'), ('b', 'a'), ('b', 'c'), ('c', 'a'), ('c', 'b')] [('a', 'a'), ('a', 'b'), ('b', 'b')]
# CHECK-NEXT: [10, 60] [5, 120] [1, 120] [('a', 'b', 'c'), ('a', 'b', 'd'), ('a', 'c', 'd'), ('b', 'c', 'd')] [('a', 'b', 'c', 'd')] [('a', 'b', 'c', 'd', 'e')]
# CHECK-NEXT: [('a', 'a', 'a'), ('a', 'a', 'b'), ('a', 'b', 'b'), ('b', 'b', 'b')] [('a', 'a', 'a', 'a')]
# CHECK-NEXT: ('b', 'c', 'a') ('b', 'a', 'd', 'c') ('b', 'a', 'b') ('a', 'b', 'a', 'b')
