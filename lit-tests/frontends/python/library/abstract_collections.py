# RUN: terrace run --backend=vm -O0 %s | FileCheck %s --match-full-lines
from collections import ChainMap, OrderedDict, deque
from collections.abc import (
    ItemsView,
    Iterable,
    Iterator,
    KeysView,
    MutableMapping,
    MutableSequence,
    MutableSet,
    Set,
    ValuesView,
)
from typing import AbstractSet, SupportsAbs, SupportsFloat, SupportsIndex, SupportsInt, SupportsRound


class Folded(MutableMapping[str, int]):
    def __init__(self) -> None:
        self.entries: dict[str, int] = {}

    def __getitem__(self, key: str) -> int:
        return self.entries[key.lower()]

    def __setitem__(self, key: str, value: int) -> None:
        self.entries[key.lower()] = value

    def __delitem__(self, key: str) -> None:
        del self.entries[key.lower()]

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"Folded({self.entries})"


class Stack(MutableSequence[int]):
    def __init__(self) -> None:
        self.items = [5]

    def __getitem__(self, index: int) -> int:
        return self.items[index]

    def __setitem__(self, index: int, item: int) -> None:
        self.items[index] = item

    def __delitem__(self, index: int) -> None:
        del self.items[index]

    def __len__(self) -> int:
        return len(self.items)

    def insert(self, index: int, item: int) -> None:
        self.items.insert(index, item)


class Bag(MutableSet[int]):
    def __init__(self, items: Iterable[int]) -> None:
        self.items = dict.fromkeys(items)

    def __contains__(self, item: object) -> bool:
        return item in self.items

    def __iter__(self) -> Iterator[int]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def add(self, item: int) -> None:
        self.items[item] = None

    def discard(self, item: int) -> None:
        self.items.pop(item, None)

    def __repr__(self) -> str:
        return f"Bag({list(self.items)})"


def edit(table: MutableMapping[str, int]) -> None:
    table.update({"A": 1}, b=2)
    table.update([("c", 3)])
    table["A"] += 5
    print(
        table.setdefault("d", 4),
        table.pop("b"),
        table.pop("z", None),
        table.get("c"),
        table,
        table == {"a": 6, "c": 3, "d": 4},
    )
    print(table.keys(), ("c", 3) in table.items(), 4 in table.values(), table.keys() & {"c"}, table.popitem())
    views(table.keys(), table.values(), table.items())
    table.clear()
    print(len(table))


def views(keys: KeysView[str], values: ValuesView[int], items: ItemsView[str, int]) -> None:
    print(sorted(keys | {"z"}), sum(values), sorted(items - {("c", 3)}), keys >= {"c"}, len(items))


def shuffle(items: MutableSequence[int]) -> None:
    items.append(1)
    items.extend(range(2, 5))
    items += [9]
    items.remove(2)
    items.reverse()
    items[0] = items.pop()
    del items[1]
    print(list(items), items.index(1, 1), items.count(5), list(reversed(items)))
    items.clear()


def combine(one: AbstractSet[int], other: Set[int]) -> None:
    print(
        one & other,
        one | other,
        one - other,
        one ^ other,
        one <= other,
        one > other,
        one == other,
        one.isdisjoint(other),
    )


def drain(items: MutableSet[int]) -> None:
    items |= {7, 8}
    items -= {1}
    items ^= {8, 9}
    items &= {2, 7, 9}
    items.remove(7)
    print(items, items.pop(), len(items))


def numbers(
    whole: SupportsInt,
    real: SupportsFloat,
    index: SupportsIndex,
    size: SupportsAbs[float],
    rough: SupportsRound[float],
) -> None:
    print(int(whole), float(real), hex(index), abs(size), round(rough), round(rough, 1))


edit(Folded())
edit({})
edit(OrderedDict(q=0))
edit(ChainMap({"p": 1}, {"q": 2}))
shuffle(Stack())
shuffle([5])
shuffle(deque([5]))
combine({1, 2}, frozenset([2, 3]))
combine(Bag([2, 1]), {1, 2})
combine({1, 5}, Bag([2, 1]))
combine({1: 0}.keys(), Bag([1, 2]))
combine(frozenset([1, 2]), {1: 0}.keys())
drain({1, 2})
drain(Bag([1, 2]))
print(Bag([1, 2]) | Bag([3]), {1, 2} - Bag([1]), Bag([1]) < {1, 2}, {1} == Bag([1]), Folded() == Folded())
numbers(2.5, 3, 17, -1.5, 2.26)

# CHECK: 4 2 None 3 Folded({'a': 6, 'c': 3, 'd': 4}) True
# CHECK-NEXT: KeysView(Folded({'c': 3, 'd': 4})) True True {'c'} ('a', 6)
# CHECK-NEXT: ['c', 'd', 'z'] 7 [('d', 4)] True 2
# CHECK-NEXT: 0
# CHECK-NEXT: 4 2 None 3 {'A': 6, 'c': 3, 'd': 4} False
# CHECK-NEXT: dict_keys(['A', 'c']) True True {'c'} ('d', 4)
# CHECK-NEXT: ['A', 'c', 'z'] 9 [('A', 6)] True 2
# CHECK-NEXT: 0
# CHECK-NEXT: 4 2 None 3 OrderedDict({'q': 0, 'A': 6, 'c': 3, 'd': 4}) False
# CHECK-NEXT: odict_keys(['q', 'A', 'c']) True True {'c'} ('d', 4)
# CHECK-NEXT: ['A', 'c', 'q', 'z'] 9 [('A', 6), ('q', 0)] True 3
# CHECK-NEXT: 0
# CHECK-NEXT: 4 2 None 3 ChainMap({'p': 1, 'A': 6, 'c': 3, 'd': 4}, {'q': 2}) False
# CHECK-NEXT: KeysView(ChainMap({'p': 1, 'A': 6, 'c': 3}, {'q': 2})) True True {'c'} ('d', 4)
# CHECK-NEXT: ['A', 'c', 'p', 'q', 'z'] 12 [('A', 6), ('p', 1), ('q', 2)] True 4
# CHECK-NEXT: 1
# CHECK-NEXT: [5, 3, 1] 2 1 [1, 3, 5]
# CHECK-NEXT: [5, 3, 1] 2 1 [1, 3, 5]
# CHECK-NEXT: [5, 3, 1] 2 1 [1, 3, 5]
# CHECK-NEXT: {2} {1, 2, 3} {1} {1, 3} False False False False
# CHECK-NEXT: Bag([1, 2]) Bag([2, 1]) Bag([]) Bag([]) True False True False
# CHECK-NEXT: Bag([1]) Bag([2, 1, 5]) Bag([5]) Bag([2, 5]) False False False False
# CHECK-NEXT: {1} {1, 2} set() {2} True False False False
# CHECK-NEXT: {1} {1, 2} {2} {2} False True False False
# CHECK-NEXT: {2} 9 1
# CHECK-NEXT: Bag([9]) 2 1
# CHECK-NEXT: Bag([1, 2, 3]) Bag([2]) True True True
# CHECK-NEXT: 2 3.0 0x11 1.5 2 2.3
