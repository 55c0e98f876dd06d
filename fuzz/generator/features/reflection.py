"""`getattr`, `hasattr` and `setattr` on the program's classes, with literal names."""

from ..expressions import expression
from ..scope import Program, Scope
from ..value_types import BOOL, Class, SetOf, Type, fits


def field_name(scope: Scope) -> str:
    """Of any class, so an object may have it only by its class at run time."""
    fields = scope.dice.pick(scope.program.classes).fields()
    return scope.dice.pick(
        ["absent", *(name for name, held in fields.items() if not isinstance(held, SetOf))]
    )


def reflected(scope: Scope, wanted: Type, depth: int) -> str | None:
    place = scope.pick_place(Class)
    if place is None or not isinstance(place.type, Class):
        return None
    if wanted == BOOL:
        return f'hasattr({place.text}, "{field_name(scope)}")'
    names = [name for name, held in place.type.fields().items() if fits(held, wanted)]
    return f'getattr({place.text}, "{scope.dice.pick(names)}")' if names else None


def set_and_get(scope: Scope) -> list[str] | None:
    place = scope.pick_place(Class)
    if place is None or not isinstance(place.type, Class):
        return None
    name, held = scope.dice.pick(list(place.type.fields().items()))
    return [
        f'setattr({place.text}, "{name}", {expression(scope, held, 1)})',
        f'print({place.text}, getattr({place.text}, "{field_name(scope)}", {scope.dice.pick(["None", "0"])}))',
    ]


def add_to(program: Program) -> None:
    program.grammar.expressions.append((4, reflected))
    program.grammar.simple_statements.append((4, set_and_get))
