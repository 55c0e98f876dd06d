"""Generic classes and functions, in the spelling that CPython 3.11 also reads."""

from ..scope import Program
from ..simple_statements import from_templates
from ..templates import printable_type
from ..value_types import INT, Attribute, Custom, ListOf, Scalar, Type

DEFINITIONS = """\
from typing import Generic, TypeVar
T = TypeVar("T")
U = TypeVar("U")
class Box(Generic[T]):
    def __init__(self, item: T) -> None:
        self.item = item
    def swap(self, item: T) -> T:
        old, self.item = self.item, item
        return old
    def paired(self, other: U) -> Box[tuple[T, U]]:
        return Box((self.item, other))
    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.item!r})"
class Logged(Box[T]):
    def swap(self, item: T) -> T:
        print("swap", self.item, item)
        return super().swap(item)
class Halving(Box[int]):
    def swap(self, item: int) -> int:
        return super().swap(item // 2)
class Both(Logged[int], Halving):
    pass
def content(box: Box[T]) -> T:
    return box.item"""


def add_box(program: Program, item: Type) -> None:
    grammar, item_hole, box_hole = program.grammar, program.fresh_name("item"), program.fresh_name("box")
    makers = [f"Box[{item}]", f"Logged[{item}]"]
    if isinstance(item, Scalar):
        makers.append("Box")
    if item == INT:
        makers += ["Halving", "Both"]
    box = Custom(
        f"Box[{item}]",
        tuple(f"{maker}(${item_hole})" for maker in makers),
        (Attribute("item", item),),
        ("Logged(item={item})", "Box(item={item})"),
    )
    program.add_type(box, ListOf(box))
    grammar.holes.update({item_hole: item, box_hole: box})
    grammar.add_operations(item, f"${box_hole}.swap(${item_hole})", f"content(${box_hole})")
    prints = (
        f"print(${box_hole}.paired($str), ${box_hole}.paired($int).item)",
        f"print(${box_hole}.swap(${item_hole}))",
    )
    grammar.simple_statements.append((2, from_templates(*prints)))


def add_to(program: Program) -> None:
    program.define(DEFINITIONS)
    add_box(program, INT)
    add_box(program, printable_type(program))
