"""`Flag` and `IntFlag`."""

from ..scope import Program
from ..templates import over_types
from ..value_types import BOOL, INT, STR, Attribute, Custom, ListOf

DEFINITIONS = """\
from enum import Flag, IntFlag, auto
class Mode({base}):
    READ = {first}
    WRITE = auto()
    RUN = auto()
    BOTH = READ | WRITE"""

MODE = Custom(
    "Mode",
    ("Mode.`READ;WRITE;RUN;BOTH`", "Mode(0)"),
    (Attribute("value", INT, False),),
    ("Mode.READ", "(Mode.BOTH | Mode.RUN)"),
)

STATEMENTS = (
    "print(list($mode), len($mode), $mode.name, list(Mode))",
    "#mode = $mode\n#mode $bitwise= $mode\nprint(#mode, {#mode: $T})",
    "?print(repr(Mode($int % 8)))",
)


def add_to(program: Program) -> None:
    dice, grammar = program.dice, program.grammar
    program.define(
        DEFINITIONS.format(base=dice.pick(["Flag", "Flag", "IntFlag"]), first=dice.pick([1, 1, 2]))
    )
    program.add_type(MODE, ListOf(MODE))
    grammar.holes["mode"] = MODE
    grammar.add_operations(MODE, *["($mode $bitwise $mode)"] * 3, "($mode & ~$mode)")
    grammar.add_operations(BOOL, "($mode $in $mode)", "($mode == $mode)", "bool($mode)")
    grammar.add_operations(STR, "`str;repr`($mode)")
    grammar.simple_statements.append((4, over_types(*STATEMENTS)))
