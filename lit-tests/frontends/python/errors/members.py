# RUN: terrace opt %s --verify-diagnostics
# A missing member's message names the class, its module and the members that it has.
class Shape:
    def __init__(self) -> None:
        self.name = "shape"

    def area(self) -> int:
        return 0


class Circular:
    def __init__(self) -> None:
        self.first = self.second  # expected-error {{the type of the field `second` of `Circular` is not known here}}
        self.second = 1


def show(shape: Shape, other: Shape | None) -> None:
    print(shape.nmae)  # expected-error {{the class `Shape` of module `main` has no member `nmae`; it has `name`, `area`}}
    print(other.name)  # expected-error {{`None` has no member `name`, and this value is `Shape | None`}}
    shape.area = 1  # expected-error {{`area` is a method of `Shape`, so it cannot be assigned}}
    print([1]._items)  # expected-error {{the class `list[int]` of module `builtins` has no member `_items`}}
    shape.colour = "red"  # expected-error {{has no member `colour`}}
    Shape.area()  # expected-error {{`Shape.area` needs an object as its first argument}}
    shape.name: str = "other"  # expected-error {{a field cannot be annotated here}}
