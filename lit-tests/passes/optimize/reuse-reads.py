# RUN: terrace opt %s -p 'mem2reg,definite-fields,canonicalize,cse,reuse-reads' | FileCheck %s
# RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
# RUN: run-both %s -O2 | FileCheck %s --check-prefix=OUT --match-full-lines
from collections.abc import Iterator


class Box:
    def __init__(self, size: int) -> None:
        self.size, self.touches = size, 0

    def touch(self) -> None:
        self.touches += 1

    def doubled(self) -> int:
        return 2 * self.size


class Growing(Box):
    def touch(self) -> None:
        self.size += 1


def count(box: Box) -> None:
    box.touches += 1


def grow_and_fail(box: Box) -> None:
    box.size += 1
    raise ValueError


# CHECK-LABEL: func.func private @main.past_other_field(
# CHECK: class.read {{.*}}[size]
# CHECK-NOT: [size]
# CHECK: return
def past_other_field(box: Box) -> int:
    before = box.size
    count(box)
    return before + box.size


# CHECK-LABEL: func.func private @main.one_call(
# CHECK: call @main.Box.doubled
# CHECK-NOT: call @main.Box.doubled
# CHECK: return
def one_call(box: Box) -> int:
    first = Box.doubled(box)
    count(box)
    return first + Box.doubled(box)


# CHECK-LABEL: func.func private @main.hoisted(
# CHECK: mem.equal
# CHECK: class.read {{.*}}[size]
# CHECK: arith.cmpi
# CHECK-NOT: [size]
# CHECK: return
def hoisted(box: Box, turns: int) -> int:
    total = 0
    for _ in range(turns):
        total += box.size
        count(box)
    return total


def past_alias(box: Box, other: Box) -> int:
    box.size = 1
    other.size = 2
    return box.size


def past_override(box: Box) -> int:
    first = box.doubled()
    box.touch()
    return box.doubled() - first


def past_one_arm(box: Box, grows: bool) -> int:
    before = box.size
    if grows:
        box.size += 5
    return box.size - before


def past_throw(box: Box) -> int:
    before = box.size
    try:
        grow_and_fail(box)
    except ValueError:
        pass
    return box.size - before


def past_yield(box: Box) -> Iterator[int]:
    for _ in range(2):
        yield box.size


def never_set(turns: int) -> int:
    if turns:
        box = Box(3)
    total = 0
    for _ in range(turns):
        total += box.size
    return total


def growing_list() -> int:
    items, total = [1], 0
    for index in range(9):
        total += items[index]
        items.append(total)
    return total


level = 0


def rise() -> None:
    global level
    level += 1


def past_global() -> int:
    total = 0
    for _ in range(3):
        total += level
        rise()
    return total


class Loud:
    def __hash__(self) -> int:
        print("hashed")
        return 1


shared = Box(7)
# OUT: 14 28 21
print(past_other_field(shared), one_call(shared), hoisted(shared, 3))
# OUT-NEXT: 2 2 5 1
print(past_alias(shared, shared), past_override(Growing(1)), past_one_arm(shared, True), past_throw(shared))
# OUT-NEXT: 8
# OUT-NEXT: 9
for size in past_yield(shared):
    print(size)
    shared.size += 1
# OUT-NEXT: 0 6 256 3
print(never_set(0), never_set(2), growing_list(), past_global())
# OUT-NEXT: hashed
# OUT-NEXT: hashed
# OUT-NEXT: [1]
counts: dict[Loud, int] = {}
key = Loud()
counts[key] = counts.get(key, 0) + 1
print(list(counts.values()))
