# A variable that was never set has no object to look at, so the test on it must stay in the loop.
# RUN: run-both %s -O0 | FileCheck %s
# RUN: run-both %s -O2 | FileCheck %s


class Shape:
    pass


class Circle(Shape):
    pass


def count(shapes: list[Shape], rounds: int) -> int:
    if shapes:
        first = shapes[0]
    circles = 0
    while rounds > 0:
        rounds -= 1
        if shapes and isinstance(first, Circle):
            circles += 1
    return circles


# CHECK: 0 3 0
print(count([], 3), count([Circle()], 3), count([Shape()], 3))
