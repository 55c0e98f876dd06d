"""Expressions of a wanted type. Each is safe to use as an operand, without more parentheses."""

import re
from collections.abc import Callable

from .literals import literal
from .operations import OPERATIONS, TYPED_HOLES, WORD_HOLES
from .scope import Scope, Signature
from .value_types import BOOL, INT, NONE, STR, Class, ListOf, Scalar, TupleOf, Type, UnionOf, fits

# A rule gives None where it does not apply.
Rule = Callable[[Scope, Type, int], str | None]


def expression(scope: Scope, wanted: Type, depth: int = 2) -> str:
    if depth > 0 and (text := scope.dice.weighted(RULES)(scope, wanted, depth - 1)):
        return text
    if scope.dice.chance(0.75) and (place := scope.readable(wanted)):
        return place
    return new_value(scope, wanted, max(depth - 1, 0))


def new_value(scope: Scope, wanted: Type, depth: int = 0) -> str:
    dice = scope.dice
    match wanted:
        case Scalar():
            return literal(dice, wanted)
        case UnionOf(members):
            return expression(scope, dice.pick(members), depth)
        case ListOf(item):
            return f"[{', '.join(expression(scope, item, depth) for _ in range(dice.between(1, 3)))}]"
        case TupleOf(items):
            return f"({', '.join(expression(scope, item, depth) for item in items)})"
        case Class():
            return f"{dice.pick(scope.program.subclasses(wanted))}({expression(scope, INT, depth)})"


def fill(scope: Scope, template: str, depth: int = 1) -> str:
    def fill_hole(hole: re.Match[str]) -> str:
        if hole[1] in WORD_HOLES:
            return scope.dice.pick(WORD_HOLES[hole[1]])
        return expression(scope, TYPED_HOLES[hole[1]], depth)

    return re.sub(r"\$(\w+)", fill_hole, template)


def arguments(scope: Scope, callee: Signature, depth: int) -> str:
    given = (
        callee.parameters[:-1] if callee.last_has_default and scope.dice.chance(0.5) else callee.parameters
    )
    if scope.dice.chance(0.2):
        shuffled = scope.dice.sample(given, len(given))
        return ", ".join(f"{each.text}={expression(scope, each.type, depth)}" for each in shuffled)
    return ", ".join(expression(scope, each.type, depth) for each in given)


def call_of(scope: Scope, callee: Signature, depth: int) -> str:
    receiver = f"{expression(scope, callee.owner, depth)}." if callee.owner else ""
    return f"{receiver}{callee.name}({arguments(scope, callee, depth)})"


def type_test(subject: str, member: Type) -> str:
    return f"{subject} is None" if member == NONE else f"isinstance({subject}, {member})"


def operation(scope: Scope, wanted: Type, depth: int) -> str | None:
    return fill(scope, scope.dice.pick(OPERATIONS[wanted]), depth) if wanted in OPERATIONS else None


def call(scope: Scope, wanted: Type, depth: int) -> str | None:
    callees = [callee for callee in scope.callees if fits(callee.result, wanted)]
    return call_of(scope, scope.dice.pick(callees), depth) if callees else None


def conditional(scope: Scope, wanted: Type, depth: int) -> str:
    chosen, test, other = (expression(scope, part, depth) for part in (wanted, BOOL, wanted))
    return f"({chosen} if {test} else {other})"


def narrowed(scope: Scope, wanted: Type, depth: int) -> str | None:
    """Nothing runs between the test and the use, so this may narrow fields and globals.

    Items are left to `narrowing_in_place`: Terrace forgets their narrowing in a conditional's result.
    """
    candidates = [
        (place.text, place.type, member)
        for place in scope.places()
        if isinstance(place.type, UnionOf) and "[" not in place.text
        for member in place.type.members
        if fits(member, wanted)
    ]
    if not candidates:
        return None
    subject, union, member = scope.dice.pick(candidates)
    other = expression(scope, wanted, depth)
    if union.without(member) == NONE:
        return scope.dice.pick([f"({subject} or {other})", f"({other} if {subject} is None else {subject})"])
    return f"({subject} if {type_test(subject, member)} else {other})"


def inspection(scope: Scope, wanted: Type, depth: int) -> str | None:
    """A value's text, class, identity or truth."""
    place = scope.pick_place(Class, UnionOf, ListOf)
    if place is None or wanted not in (STR, BOOL):
        return None
    if wanted == STR:
        return f'f"<{{{place.text}{scope.dice.pick(["", "!r", "!s"])}}}>"'
    if scope.dice.chance(0.2):
        return f"(not {place.text})"
    if isinstance(place.type, UnionOf):
        return f"({type_test(place.text, scope.dice.pick(place.type.members))})"
    if isinstance(place.type, Class) and scope.dice.chance(0.6):
        return type_test(place.text, scope.dice.pick(scope.program.classes))
    return f"({place.text} is {scope.readable(place.type) or place.text})"


RULES: list[tuple[int, Rule]] = [(10, operation), (3, call), (1, conditional), (2, narrowed), (2, inspection)]
