# RUN: run-both %s | FileCheck %s --match-full-lines
# Fields and items narrow as variables do, and still do after a call.
class Shape:
    pass


class Circle(Shape):
    def __init__(self) -> None:
        self.radius = 2


class Label(Shape):
    def __init__(self) -> None:
        self.radius = "none"


class Holder:
    def __init__(self) -> None:
        self.name: str | None = "name"
        self.best: int | None = 3
        self.either: int | str = 1
        self.shape: Shape = Circle()

    def change(self) -> None:
        self.either = "ab"

    def show(self) -> None:
        if self.name is not None and self.best is not None and isinstance(self.either, int):
            self.change()
            print(len(self.name), max(self.best, 1), self.best + 1, self.either * 2, self.either in ["ab"])
        if isinstance(self.shape, (Circle, Label)):
            print(self.shape.radius)


def total(items: list[int | None], pair: tuple[int | None, str]) -> int:
    result = 0 if pair[0] is None else pair[0]
    for index in range(len(items)):
        if items[index] is None:
            items[index] = 10
        result += items[index]
    return result


def after(value: int | None) -> int:
    return value + 1 if value == 4 else 0


class Reading:
    def __init__(self, value: int | None) -> None:
        self.value = value


def shown(reading: Reading) -> int:
    result = reading.value or (-1 if reading.value is None else reading.value)
    return result


Holder().show()
print(total([1, None], (100, "")), after(4), after(None))
print(shown(Reading(None)), shown(Reading(0)), shown(Reading(7)))

# CHECK: 4 3 4 abab True
# CHECK-NEXT: 2
# CHECK-NEXT: 111 5 0
# CHECK-NEXT: -1 0 7
