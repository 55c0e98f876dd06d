# RUN: terrace opt %s | FileCheck %s
# The IR is plain where the source is: one selector for matching overrides, ops for arithmetic, and
# neither allocation in a loop nor a check on what is certainly bound.
class Shape:
    def area(self, scale: int = 1) -> int:
        return 0


class Square(Shape):
    def area(self, scale: int = 2) -> int:
        return scale * scale


def total(shapes: list[Shape]) -> int:
    result = 0
    for shape in shapes:
        for scale in range(LIMIT):
            result += shape.area(scale)
    return result


def plain(shape: Shape) -> int:
    return shape.area()


LIMIT = 3
print(total([Square()]), plain(Shape()))

# CHECK-LABEL: class.def @main.Square as "Square" : @main.Shape
# CHECK-NEXT: class.method area = @main.Square.area.entry
# CHECK-NEXT: class.method area.2 = @main.Square.area
# CHECK-NOT: $bound

# CHECK-LABEL: func.func private @main.total(
# CHECK-NOT: {{class.new|mem.alloc }}
# CHECK: class.call_virtual %{{.*}}[area.2](
# CHECK-NEXT: class.add
# CHECK-NOT: {{class.new|mem.alloc }}
# CHECK: return

# CHECK-LABEL: func.func private @main.Square.area.entry(
# CHECK: arith.constant 2
# CHECK: call @main.Square.area(
