"""Enums, with aliases, methods and look-ups."""

from ..scope import Program
from ..simple_statements import from_templates
from ..value_types import BOOL, INT, NONE, STR, Attribute, Custom, ListOf, UnionOf

# `BLUE` is an alias if it repeats a value.
DEFINITIONS = """\
from enum import Enum, IntEnum, auto
class Color(Enum):
    RED = {red}
    GREEN = auto()
    BLUE = {blue}
    def following(self) -> Color:
        members = list(Color)
        return members[(members.index(self) + 1) % len(members)]
class Rank(IntEnum):
    LOW = 0
    HIGH = {high}"""

COLORS = ("Color.RED", "Color.GREEN", "Color.BLUE")
RANKS = ("Rank.LOW", "Rank.HIGH")
ATTRIBUTES = (Attribute("name", STR, False), Attribute("value", INT, False))
COLOR = Custom("Color", COLORS, ATTRIBUTES, (*COLORS, "(Color.RED | Color.BLUE)"))
RANK = Custom("Rank", RANKS, ATTRIBUTES, RANKS)

STATEMENTS = (
    "try:\n    print(Color($int % 5))\nexcept ValueError as #unknown:\n    print(#unknown)",
    "print({$color: $int, $color: $int}, $rank, [$rank])",
    "for #member in Color:\n    print(#member, #member.value, #member is $color)",
)


def add_to(program: Program) -> None:
    dice, grammar = program.dice, program.grammar
    program.define(
        DEFINITIONS.format(red=dice.between(0, 2), blue=dice.between(0, 5), high=dice.between(1, 9))
    )
    program.add_type(COLOR, ListOf(COLOR), UnionOf((COLOR, NONE)))
    program.add_type(RANK, ListOf(RANK), UnionOf((RANK, NONE)))
    grammar.holes.update(color=COLOR, rank=RANK)
    grammar.add_operations(COLOR, "$color.following()", "Color($color.value)", "Color[$color.name]")
    grammar.add_operations(
        BOOL,
        "($color is $color)",
        "($color != $color)",
        "($rank $compare $int)",
        "bool($rank)",
        "bool($color)",
    )
    grammar.add_operations(INT, "($rank $add $int)", "($int * $rank)", "int($rank)", "len(Color)")
    grammar.add_operations(STR, "str($color)", "repr($rank)", "format($rank)")
    grammar.simple_statements.append((3, from_templates(*STATEMENTS)))
