"""Shapes with a mixin: `terrace run examples/shapes.py`."""


class Shape:
    def area(self) -> float:
        return 0.0

    def describe(self) -> str:
        return f"area {self.area()}"


class Circle(Shape):
    def __init__(self, radius: float) -> None:
        self.radius = radius

    def area(self) -> float:
        return 3.125 * self.radius**2

    def describe(self) -> str:
        return "circle of " + super().describe()


class Rectangle(Shape):
    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height

    def area(self) -> float:
        return self.width * self.height

    def describe(self) -> str:
        return "rectangle of " + super().describe()


class Framed(Shape):
    def describe(self) -> str:
        return "[" + super().describe() + "]"


class Picture(Framed, Rectangle):
    pass


def largest(shapes: list[Shape]) -> Shape | None:
    best: Shape | None = None
    for shape in shapes:
        if best is None or shape.area() > best.area():
            best = shape
    return best


gallery = [Circle(1.0), Rectangle(2.0, 3.5), Picture(4.0, 2.5)]
for exhibit in gallery:
    print(exhibit.describe())
winner = largest(gallery)
if winner is not None:
    print("largest:", winner.describe())
