# RUN: terrace layout %s -O0 | FileCheck %s --implicit-check-not="class builtins."
# CHECK:      class main.Shape ({{.*}}python.py:[[#]])
# CHECK-NEXT:   MRO: main.Shape, builtins.object
# CHECK-NEXT:   no objects
# CHECK:      class main.Square
# CHECK:        8 8 side main.Square f64
# CHECK:        method area main.Square.area

# RUN: terrace layout %s --all | FileCheck %s --check-prefix=ALL
# ALL-DAG: class builtins.object
# ALL-DAG: class main.Square

# A class is chosen by its symbol or its name, also from the library.
# RUN: terrace layout %s --class Square --class builtins.object | grep ^class | FileCheck %s --check-prefix=CHOSEN
# CHOSEN-NOT: main.Shape
# CHOSEN-DAG: class builtins.object
# CHOSEN-DAG: class main.Square
# CHOSEN-NOT: main.Shape

# RUN: not terrace layout %s --class Sqare 2>&1 | FileCheck %s --check-prefix=UNKNOWN
# UNKNOWN: error: there is no class called `Sqare`
# UNKNOWN: did you mean `Square`?


class Shape:
    def area(self) -> float:
        return 0.0


class Square(Shape):
    def __init__(self, side: float) -> None:
        self.side = side

    def area(self) -> float:
        return self.side * self.side


class Dot(Shape):
    pass


shapes: list[Shape] = [Square(2.0), Dot()]
for shape in shapes:
    print(shape.area())
