"""A protocol, which unrelated classes meet with fields, properties and class attributes."""

from ..scope import Program
from ..simple_statements import from_templates
from ..value_types import BOOL, INT, STR, Attribute, Custom, ListOf

DEFINITIONS = """\
from typing import Protocol, runtime_checkable
class Shape(Protocol):
    size: int
    @property
    def name(self) -> str: ...
    def grow(self, amount: int) -> int: ...
@runtime_checkable
class Hollow(Protocol):
    def hole(self) -> int: ...
class Square:
    name = "square"
    def __init__(self, size: int) -> None:
        self.size = size
    def grow(self, amount: int) -> int:
        self.size += amount % 9
        return self.size
    def __repr__(self) -> str:
        return f"{self.name}({self.size})"
class Frame(Square):
    name = "frame"
    def hole(self) -> int:
        return self.size // 2
class Ring:
    def __init__(self, name: str) -> None:
        self.name = name
        self.radius = 1
    @property
    def size(self) -> int:
        return self.radius
    @size.setter
    def size(self, value: int) -> None:
        self.radius = value % 100
    def grow(self, amount: int, times: int = 2) -> int:
        self.size += amount % 9 * times
        return self.size
    def hole(self) -> int:
        return -self.radius
    def __repr__(self) -> str:
        return f"Ring({self.name!r}, {self.radius})"
def as_shape(shape: Shape) -> Shape:
    return shape"""

SHAPE = Custom(
    "Shape",
    ("as_shape(Square($int))", "as_shape(Frame($int))", "as_shape(Ring($str))"),
    (Attribute("size", INT), Attribute("name", STR, False)),
    ("Frame(size={size})", "Square()", "Ring(name={name})"),
)

STATEMENTS = (
    """\
#shapes: list[Shape] = [$shape, Ring($str), Frame($int)]
for #each in #shapes:
    print(#each.grow($int), #each.hole() if isinstance(#each, Hollow) else #each.name)""",
    """\
#square = Square($int)
#view: Shape = #square if $bool else $shape
#view.size = $int
print(#square, #view is #square)""",
)


def add_to(program: Program) -> None:
    program.define(DEFINITIONS)
    program.add_type(SHAPE, ListOf(SHAPE))
    grammar = program.grammar
    grammar.holes["shape"] = SHAPE
    grammar.add_operations(INT, "$shape.grow($int)", "$shape.grow(amount=$int)", "$shape.size")
    grammar.add_operations(
        BOOL, "isinstance($shape, Hollow)", "isinstance($shape, Square)", "($shape is $shape)"
    )
    grammar.simple_statements.append((3, from_templates(*STATEMENTS)))
