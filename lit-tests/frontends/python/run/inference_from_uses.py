# RUN: run-both %s | FileCheck %s --match-full-lines
# Containers and fields without annotations take their types from what any function does with them.
from collections import Counter, defaultdict, deque


def subsets(xs: list[int]) -> list[list[int]]:
    res = []
    path = []

    def go(i: int) -> None:
        if i == len(xs):
            res.append(path[:])
            return
        go(i + 1)
        path.append(xs[i])
        go(i + 1)
        path.pop()

    go(0)
    return res


print(subsets([1, 2]))


def graph(n: int, edges: list[tuple[int, int, float]]) -> int:
    adj = [[] for _ in range(n)]
    for u, v, w in edges:
        adj[u].append((v, w))
    parent = [None] * n
    for u in range(n):
        for v, w in adj[u]:
            parent[v] = u
    groups = {}
    for u, v, w in edges:
        groups.setdefault(u, []).append(v)
    counts = {}
    for c in "hello":
        if c in counts:
            counts[c] += 1
        else:
            counts[c] = 1
    nested = {}
    for u, v, w in edges:
        if u not in nested:
            nested[u] = {}
        nested[u][v] = w
    print(adj, parent, groups, counts, nested)
    unused = []
    print(unused, len(unused))
    return 0


graph(3, [(0, 1, 0.5), (1, 2, 1.5)])


class Node:
    def __init__(self, v: int):
        self.v = v
        self.left = None
        self.kids = []
        self.total = 0

    def add(self, other: "Node") -> None:
        self.left = other
        self.kids.append(other)
        self.total += 0.5

    def depth(self) -> int:
        return 1 if self.left is None else 1 + self.left.depth()


n = Node(1)
print(n.total)
n.add(Node(2))
print(n.depth(), len(n.kids), n.total)

log = []


def note(s: str) -> None:
    log.append(s)


note("a")
print(log)


def best(xs: list[int]) -> None:
    top = None
    keep = []

    def see(x: int) -> None:
        nonlocal top, keep
        if top is None or x > top:
            top = x
            keep = [x, x]

    for x in xs:
        see(x)
    print(top, keep)


best([1, 5, 2])


class Stack[T]:
    def __init__(self) -> None:
        self.items: list[T] = []

    def push(self, x: T) -> None:
        self.items.append(x)


s = Stack()
s.push("q")
print(s.items)

neighbours = defaultdict(list)
neighbours[1].append(2)
waiting = deque()
waiting.append((1, "start"))
tally = Counter()
tally["a"] += 1
merged = {}
merged.update({"k": 1.5})
trail = ()
for step in "ab":
    trail += (step,)
print(neighbours, waiting, tally, merged, trail)
rows = [{} for _ in range(2)]
rows[0][3] = None
rows[1][4] = "four"
letters = set()
letters.update("a")


class Store:
    def __init__(self) -> None:
        self.items = []

    def put(self, item: int) -> None:
        self.items += [item]


def reduce(matrix: list) -> list:
    matrix[0][0] /= 2
    return matrix


store = Store()
store.put(1)
print(rows, letters, store.items, reduce([[1, 2]]), sorted([(2, [store]), (1, [store])])[0][0])

# CHECK{LITERAL}: [[], [2], [1], [1, 2]]
# CHECK-NEXT{LITERAL}: [[(1, 0.5)], [(2, 1.5)], []] [None, 0, 1] {0: [1], 1: [2]} {'h': 1, 'e': 1, 'l': 2, 'o': 1} {0: {1: 0.5}, 1: {2: 1.5}}
# CHECK-NEXT: [] 0
# CHECK-NEXT: 0
# CHECK-NEXT: 2 1 0.5
# CHECK-NEXT: ['a']
# CHECK-NEXT: 5 [5, 5]
# CHECK-NEXT: ['q']
# CHECK-NEXT: defaultdict(<class 'list'>, {1: [2]}) deque([(1, 'start')]) Counter({'a': 1}) {'k': 1.5} ('a', 'b')
# CHECK-NEXT{LITERAL}: [{3: None}, {4: 'four'}] {'a'} [1] [[0.5, 2]] 1
