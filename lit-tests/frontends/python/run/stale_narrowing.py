# RUN: run-both %s | FileCheck %s --match-full-lines
# A call may change a field or global after it was narrowed; its declared type still serves.
class Box:
    def __init__(self) -> None:
        self.item: int | None = None

    def fill(self) -> None:
        self.item = 5

    def clear(self) -> None:
        self.item = None


current: str | None = None


def load() -> None:
    global current
    current = "loaded"


def show(value: int | None) -> None:
    print("show", value)


box = Box()
box.item = None
box.fill()
if box.item is not None:
    print(box.item + 1)
    box.clear()
    copy = box.item
    print(box.item, copy, box.item is None, box.item == 5, (box.item, 1), [box.item], f"{box.item}")
    print(box.item or "empty", str(box.item))
    show(box.item)
    show(copy)
load()
print(current, current is None, current or "default")
if current:
    print(len(current))

# CHECK: 6
# CHECK-NEXT: None None True False (None, 1) [None] None
# CHECK-NEXT: empty None
# CHECK-NEXT: show None
# CHECK-NEXT: show None
# CHECK-NEXT: loaded False loaded
# CHECK-NEXT: 6
