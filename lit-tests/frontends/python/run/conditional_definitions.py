# RUN: run-both %s | FileCheck %s --match-full-lines
# A function that is defined inside another statement reaches the module's variables through `global`.
count: int = 5
items = [1]
if len(items) == 1:

    def show() -> None:
        global count, items, late
        print(count, items[0], late)

    late = 1
    show()
    count += 1
    show()

# Nothing gives these an item type.
print(sorted({x for x in range(3) if False}), list(x for x in items if isinstance(x, str)))

# CHECK: 5 1 1
# CHECK-NEXT: 6 1 1
# CHECK-NEXT: [] []
