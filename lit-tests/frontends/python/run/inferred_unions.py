# RUN: run-both %s | FileCheck %s --match-full-lines
# A variable without an annotation keeps the type of each value, and is never converted.
class Node:
    def __init__(self, value: int, has_label: bool) -> None:
        self.value = value
        if has_label:
            self.label = "node"
        else:
            self.label = None


def average(values: list[int]) -> None:
    total = 0
    for value in values:
        total += value / len(values)
    print(total)


def pairs(values: list[int]) -> None:
    previous = None
    for value in values:
        if previous is not None:
            print(previous.value, value, previous.label)
        previous = Node(value, value > 1)


def drift() -> None:
    a, b, c = 1, 1, 1
    for _ in range(4):
        print(a, b, c)
        a, b, c = b, c, "s"


average([])
average([1, 2])
pairs([1, 2, 3])
drift()
value = 1
print(value + 1)
value = "one"
print(value + "!")
point = (0, None)
for step in range(2):
    print(point)
    point = (step + 0.5, "set")

# CHECK: 0
# CHECK-NEXT: 1.5
# CHECK-NEXT: 1 2 None
# CHECK-NEXT: 2 3 node
# CHECK-NEXT: 1 1 1
# CHECK-NEXT: 1 1 s
# CHECK-NEXT: 1 s s
# CHECK-NEXT: s s s
# CHECK-NEXT: 2
# CHECK-NEXT: one!
# CHECK-NEXT: (0, None)
# CHECK-NEXT: (0.5, 'set')
