"""Values of type `object`, which must keep their class, text, truth and equality."""

from ..expressions import expression
from ..scope import Place, Program, Scope
from ..statements import narrowed_use
from ..templates import printable_type
from ..value_types import BOOL, FLOAT, INT, STR, Custom, ListOf, Type

DEFINITIONS = """\
def boxed(value: object) -> object:
    return value"""

OBJECT = Custom(
    "object",
    tuple(
        f"boxed({held})"
        for held in ("$int", "$small", "$bool", "$str", "$number", "None", "$ints", "($int, $str)")
    ),
    patterns=("int()", "bool()", "(str() | float())", "None", "1", "True", '"a"'),
)


def unboxing(scope: Scope) -> list[str]:
    dice, name = scope.dice, scope.program.fresh_name("anything")
    held = printable_type(scope.program)
    lines = [f"{name}: object = boxed({expression(scope, held, 1)})"]
    tested: list[Type] = [INT, FLOAT, STR, dice.pick(scope.program.classes)]
    for index, each in enumerate(dice.sample(tested, 2)):
        lines += [
            f"{'elif' if index else 'if'} isinstance({name}, {each}):",
            f"    {narrowed_use(scope, Place(name, each))}",
        ]
    return [*lines, "else:", f"    print({name}, type({name}).__name__)"]


def add_to(program: Program) -> None:
    program.define(DEFINITIONS)
    program.add_type(OBJECT, ListOf(OBJECT))
    grammar = program.grammar
    grammar.holes["object"] = OBJECT
    grammar.add_operations(
        BOOL,
        "($object == $object)",
        "($object != $int)",
        "bool($object)",
        "($object is None)",
        "isinstance($object, (int, str))",
    )
    grammar.add_operations(STR, "str($object)", "repr($object)", "type($object).__name__")
    grammar.simple_statements.append((4, unboxing))
