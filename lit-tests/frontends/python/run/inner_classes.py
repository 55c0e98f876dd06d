# RUN: run-both %s | FileCheck %s --match-full-lines
"""Classes inside classes, functions
and other statements."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Optional

print(__doc__)


class Tree:
    """A tree."""

    @dataclass
    class Node:
        v: int
        nxt: Optional["Tree.Node"] = None

    class Kind(Enum):
        A = 1

    def __init__(self) -> None:
        self.root = self.Node(1, Tree.Node(2))
        self.calls = 0

    def first(self) -> Node:
        return self.root

    @cached_property
    def size(self) -> int:
        self.calls += 1
        return 2


t = Tree()
print(
    t.first(),
    t.size,
    t.size,
    t.calls,
    Tree.Kind.A,
    type(t.root).__name__,
    Tree.__doc__,
    Tree.Node.__qualname__,
)


def local() -> int:
    class Counter2:
        made = 0

        def __init__(self) -> None:
            Counter2.made += 1

    class Sub(Counter2):
        pass

    Counter2()
    Sub()
    return Counter2.made


print(local(), local())
if __name__ == "__main__":
    K = 3

    @dataclass
    class Late:
        k: int = K

    print(Late())

# CHECK: Classes inside classes, functions
# CHECK-NEXT: and other statements.
# CHECK-NEXT: Tree.Node(v=1, nxt=Tree.Node(v=2, nxt=None)) 2 2 1 Kind.A Node A tree. Tree.Node
# CHECK-NEXT: 2 2
# CHECK-NEXT: Late(k=3)
