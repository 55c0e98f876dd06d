# RUN: run-both -O0 %s | FileCheck %s --match-full-lines
# RUN: run-both -O2 --gc-stress %s | FileCheck %s --match-full-lines
# A `@novirtual` object is its fields alone, and its methods are bound by its type.
from terrace import i32, novirtual, offsetof, sizeof, u8


@novirtual
class Named:
    def __init__(self, name: str) -> None:
        self.name = name

    def kind(self) -> str:
        return "thing"

    def describe(self) -> str:
        return f"{self.kind()} {self.name}"


@novirtual
class Counts:
    count: i32
    flag: u8

    def bump(self) -> None:
        self.count += 1


class Widget(Named, Counts):
    def __init__(self) -> None:
        super().__init__("w")
        self.next: Widget | None = None

    def kind(self) -> str:
        return "widget of a " + super().kind()


def bump_twice(counts: Counts) -> None:
    counts.bump()
    counts.bump()


widget = Widget()
alias = widget
bump_twice(alias)
widget.bump()
part: Counts = widget
print(widget.describe(), Named("n").describe(), widget.count, part is widget, widget is Widget(), widget.next)
print(sizeof(Named), sizeof(Counts), offsetof(Widget, "count"), offsetof(Widget, "next"), isinstance(widget, Counts))


@novirtual
class Root:
    shared: int

    def order(self) -> str:
        return "Root"


class Left(Root):
    left: int


class Right(Root):
    right: int

    def order(self) -> str:
        self.shared, self.right = 1, 2
        return "Right " + super().order()


class Usual(Left, Right):
    pass


@novirtual(depth_first=True)
class Deep(Left, Right):
    pass


usual = Usual()
print(usual.order(), Deep().order(), usual.shared, usual.left, usual.right, sizeof(Usual))


class Forgetful(Named):
    def __init__(self) -> None:
        pass


try:
    print(Forgetful().name)
except AttributeError as error:
    print(error)

# CHECK: widget of a thing w thing n 3 True False None
# CHECK-NEXT: 8 8 8 16 True
# CHECK-NEXT: Right Root Root 1 0 2 24
# CHECK-NEXT: a field of a novirtual object is read before it is assigned
