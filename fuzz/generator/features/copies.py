"""`copy` and `deepcopy`, and what each leaves shared."""

from ..expressions import expression
from ..scope import Place, Program, Scope
from ..templates import over_types
from ..value_types import Class, DictOf, ListOf, Type

STATEMENTS = (
    """\
#shared: @Ts = $Ts
#whole = `[#shared, #shared];(#shared, #shared, $U);{0: #shared, 1: #shared}`
#twin = copy.`copy;deepcopy`(#whole)
if len(#shared) < 6: #twin[0].append($T)
print(#whole, #twin, #twin[0] is #twin[1], #twin[0] is #shared)""",
    "print(copy.`copy;deepcopy`(`$T;$Ts;{$K: $T};($T, $U)`))",
)


def copied(scope: Scope, wanted: Type, depth: int) -> str | None:
    place = scope.readable(wanted) if isinstance(wanted, Class | ListOf | DictOf) else None
    return place and f"copy.{scope.dice.pick(['copy', 'deepcopy'])}({place})"


def write_to_copy(scope: Scope) -> list[str] | None:
    """A write two steps down reaches the original only through a shallow copy."""
    if not (original := scope.pick_place(Class, ListOf)):
        return None
    twin = Place(scope.program.fresh_name("twin"), original.type)
    parts = scope.parts(twin)
    deeper = [each for part in parts for each in scope.parts(part)]
    target = scope.dice.pick([each for each in (*parts, *deeper, *deeper) if each.writable])
    return [
        f"{twin.text}: {twin.type} = copy.{scope.dice.pick(['copy', 'deepcopy'])}({original.text})",
        f"{target.text} = {expression(scope, target.type, 1)}",
        f"print({twin.text}, {original.text})",
    ]


def add_to(program: Program) -> None:
    program.define("import copy")
    program.grammar.expressions.append((2, copied))
    program.grammar.simple_statements += [(3, over_types(*STATEMENTS)), (3, write_to_copy)]
