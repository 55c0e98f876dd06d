# RUN: terrace opt %s -O2 --to mem --remarks -o %t.mlir 2>&1 | FileCheck %s
# RUN: terrace opt %s -O2 --to mem -o %t.mlir 2>&1 | not grep remark
import sys
from collections.abc import Callable


class Node:
    def __init__(self, is_named: bool) -> None:
        if is_named:
            self.name = "node"


actions: list[Callable[[], int]] = [lambda: 1, lambda: 2, lambda: 3, lambda: 4]
# CHECK-DAG: remarks.py:[[@LINE+1]]:7: remark: the call of `__call__` stays virtual: it may run 4 functions, and that would take too many tests of the class
print(actions[len(sys.argv)]())
# CHECK-DAG: remarks.py:[[@LINE+2]]:9: remark: each read of `name` is tested: this object may be used before that is set
# CHECK-DAG: remarks.py:[[@LINE+1]]:9: remark: this `main.Node` is on the heap: it is stored by the library
kept = [Node(len(sys.argv) == 1)]
print(kept[0].name)
