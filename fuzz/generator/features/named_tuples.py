"""Named tuples, declared by a class or by a call."""

from ..scope import Program
from ..templates import KEY_TYPES, over_types, with_types
from ..value_types import BOOL, INT, NONE, STR, Attribute, Custom, ListOf, Type, UnionOf

DECLARATIONS = (
    "from typing import NamedTuple\nclass Pair(NamedTuple):\n    left: @K\n    right: @T",
    'from typing import NamedTuple\nPair = NamedTuple("Pair", [("left", @K), ("right", @T)])',
    'from collections import namedtuple\nPair = namedtuple("Pair", "left right")',
    'from collections import namedtuple\nPair = namedtuple("Pair", ["left", "right"])',
)
STATEMENTS = (
    "#left, #right = $pair\nprint(#left, #right, $pair[`0;1;-1`], len($pair))",
    "print($pair._asdict(), Pair._fields, tuple($pair))",
    "print(sorted([$pair, $pair, $pair]), {$pair: $U})",
    "print(*$pair, $pair == ($K, $T))",
)


def add_to(program: Program) -> None:
    dice, grammar = program.dice, program.grammar
    types: dict[str, Type] = {"K": dice.pick(KEY_TYPES), "T": dice.pick([INT, STR, BOOL])}
    program.define(with_types(program, dice.pick(DECLARATIONS), types))
    pair = Custom(
        "Pair",
        (with_types(program, "Pair(`$K, $T;$K, right=$T;right=$T, left=$K`)", types),),
        (Attribute("left", types["K"], False), Attribute("right", types["T"], False)),
        ("Pair({left}, {right})", "Pair(right={right})"),
    )
    program.add_type(pair, ListOf(pair), UnionOf((pair, NONE)))
    grammar.holes["pair"] = pair
    grammar.add_operations(
        pair, with_types(program, "$pair._replace(`left=$K;right=$T`)", types), "$extreme($pair, $pair)"
    )
    grammar.add_operations(BOOL, "($pair $compare $pair)")
    grammar.simple_statements.append((4, over_types(*STATEMENTS, types=types)))
