# RUN: run-both %s | FileCheck %s --match-full-lines
# Data that nests to any depth.
from typing import Any

JSON = dict[str, Any]


def walk(x: Any, d: int = 0) -> None:
    if isinstance(x, dict):
        for k in sorted(x):
            print(" " * d + k)
            walk(x[k], d + 1)
    elif isinstance(x, list):
        for v in x:
            walk(v, d + 1)
    else:
        print(" " * d + repr(x))


doc: JSON = {"a": [1, {"b": None}], "c": {"d": 2.5}}
doc["c"]["e"] = 1.5
walk(doc)
match doc:
    case {"a": [first, *_]}:
        print(first + 1)
from typing import Iterable, Iterator


def flat(xs: Iterable) -> Iterator:
    for x in xs:
        if isinstance(x, (list, tuple)):
            yield from flat(x)
        else:
            yield x


print(list(flat([1, [2, [3, (4, "s")]], 5])))


def depth(x: list) -> int:
    return 1 + max((depth(i) for i in x if isinstance(i, list)), default=0)


print(depth([1, [2, [3]]]))

# CHECK: a
# CHECK-NEXT:   1
# CHECK-NEXT:   b
# CHECK-NEXT:    None
# CHECK-NEXT: c
# CHECK-NEXT:  d
# CHECK-NEXT:   2.5
# CHECK-NEXT:  e
# CHECK-NEXT:   1.5
# CHECK-NEXT: 2
# CHECK-NEXT: [1, 2, 3, 4, 's', 5]
# CHECK-NEXT: 3
