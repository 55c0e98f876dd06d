# RUN: run-both %s | FileCheck %s --match-full-lines
from collections import Counter, OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from enum import IntFlag
from functools import cached_property


class Stack(list[str]):
    def top(self) -> str:
        return self[-1]


class Mode(IntFlag):
    READ = 4
    WRITE = 2


@dataclass
class Box:
    entries: OrderedDict[str, int]

    @cached_property
    def size(self) -> int:
        return len(self.entries)


def is_mapping(items: list[str]) -> bool:
    return isinstance(items, Mapping)


def apply(make: Callable[[int], list[str | int]]) -> None:
    print(make(0), make(1))


def subsets(items: list) -> list:
    if not items:
        return [[]]
    rest = subsets(items[1:])
    return rest + [[items[0]] + each for each in rest]


stack = Stack(["a"])
stack += ["b"]
print(stack.top(), is_mapping(stack), Counter(["a", "a"]), Counter(stack))
print(repr(3 & Mode.WRITE), repr(4 | Mode.WRITE))
box = Box(OrderedDict(a=1))
print(asdict(box), box.size)
box.size = 5
print(box.size, subsets([1, 2]))
apply(lambda n: ["a"] if n else ["b"])
record = {"name": "a", "tags": {1}}
print(len(record["tags"] | {"a"}))

# CHECK: b False Counter({'a': 2}) Counter({'a': 1, 'b': 1})
# CHECK-NEXT: <Mode.WRITE: 2> <Mode.READ|WRITE: 6>
# CHECK-NEXT: {'entries': OrderedDict({'a': 1})} 1
# CHECK-NEXT{LITERAL}: 5 [[], [2], [1], [1, 2]]
# CHECK-NEXT: ['b'] ['a']
# CHECK-NEXT: 2
