"""Templates of statements over types that are chosen anew at each use.

`$T` and `$U` take a value of any type that can be printed, and `$K` one that can be hashed and sorted.
`$Ts` takes a list of them, and `@T` is the annotation. A line that starts with `?` may raise.
"""

import re

from .expressions import expression
from .scope import Place, Program, Scope, StatementRule
from .simple_statements import from_templates
from .value_types import BOOL, INT, STR, ListOf, SetOf, TupleOf, Type

KEY_TYPES: tuple[Type, ...] = (INT, INT, STR, STR, TupleOf((INT, STR)))


def printable_type(program: Program) -> Type:
    return program.dice.pick([each for each in program.types if not isinstance(each, SetOf)])


def hole(program: Program, held: Type) -> str:
    name = program.fresh_name("hole")
    program.grammar.holes[name] = held
    return f"${name}"


def choose_types(program: Program) -> dict[str, Type]:
    return {"T": printable_type(program), "U": printable_type(program), "K": program.dice.pick(KEY_TYPES)}


def with_types(program: Program, template: str, types: dict[str, Type]) -> str:
    def replacement(found: re.Match[str]) -> str:
        chosen = ListOf(types[found[3]]) if found[4] else types[found[3]]
        return hole(program, chosen) if found[2] == "$" else str(chosen)

    return re.sub(r"(([$@])([TUK])(s?))\b", replacement, template)


def with_handlers(template: str) -> str:
    """Only the class is printed, as messages differ between CPython's versions."""
    handled = (
        r"\1try:\n\1    \2\n\1except (LookupError, ValueError) as #error:\n\1    print(type(#error).__name__)"
    )
    return re.sub(r"(?m)^( *)\?(.*)$", handled, template)


def over_types(*templates: str, types: dict[str, Type] | None = None) -> StatementRule:
    """A hole may be inside a function that the template defines, so none relies on narrowing."""

    def rule(scope: Scope) -> list[str] | None:
        chosen = choose_types(scope.program) | (types or {})
        template = with_types(scope.program, with_handlers(scope.dice.pick(templates)), chosen)
        return from_templates(template)(scope.deferred())

    return rule


def sequence_of(
    start: str, steps: tuple[str, ...], end: str, types: dict[str, Type] | None = None
) -> StatementRule:
    """A few of `steps` in any order, between `start` and `end`."""

    def rule(scope: Scope) -> list[str] | None:
        middle = [scope.dice.pick(steps) for _ in range(scope.dice.between(2, 4))]
        return over_types("\n".join([start, *middle, end]), types=types)(scope)

    return rule


def lambda_of(scope: Scope, result: Type, count: int) -> str:
    """A lambda of `count` ints, whose result depends on them all."""
    parameters = [Place(scope.program.fresh_name("x"), INT) for _ in range(count)]
    names = [each.text for each in parameters]
    mixed = scope.dice.pick([" + ", " - ", " ^ "]).join(
        [*names, expression(scope.deferred(*parameters), INT, 1)]
    )
    return f"(lambda {', '.join(names)}: ({mixed}) % {'2 == 0' if result == BOOL else '7 - 3'})"


def add_lambda_holes(program: Program) -> None:
    program.grammar.makers.update(
        unary=lambda scope: lambda_of(scope, INT, 1),
        binary=lambda scope: lambda_of(scope, INT, 2),
        predicate=lambda scope: lambda_of(scope, BOOL, 1),
    )
