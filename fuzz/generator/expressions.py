"""Expressions of a wanted type. Each is safe to use as an operand, without more parentheses."""

import re

from .literals import literal
from .operations import WORD_HOLES
from .scope import Place, Scope, Signature
from .value_types import (
    BOOL,
    INT,
    NONE,
    STR,
    Class,
    Custom,
    DictOf,
    FunctionTo,
    GeneratorOf,
    ListOf,
    Scalar,
    SetOf,
    TupleOf,
    Type,
    UnionOf,
    fits,
)


def expression(scope: Scope, wanted: Type, depth: int = 2) -> str:
    if depth > 0 and (
        text := scope.dice.weighted(scope.program.grammar.expressions)(scope, wanted, depth - 1)
    ):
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
        case DictOf(key, value):
            entries = (
                f"{expression(scope, key, depth)}: {expression(scope, value, depth)}"
                for _ in range(dice.between(1, 3))
            )
            return f"{{{', '.join(entries)}}}"
        case SetOf(item):
            return f"{{{', '.join(expression(scope, item, depth) for _ in range(dice.between(1, 4)))}}}"
        case Custom():
            return fill(scope, dice.pick(wanted.constructors), depth)
        case FunctionTo(result):
            return function_value(scope, result)
        case GeneratorOf():
            raise ValueError("only a call makes a generator")


def function_value(scope: Scope, result: Type) -> str:
    """A function, a bound method or a lambda."""
    named = [
        callee
        for callee in scope.callees
        if [each.type for each in callee.parameters] == [INT]
        and callee.result == result
        and not callee.raises
    ]
    if named and scope.dice.chance(0.6):
        return callee_name(scope, scope.dice.pick(named), 0)
    parameter = Place(scope.program.fresh_name("x"), INT)
    return f"(lambda {parameter.text}: {expression(scope.deferred(parameter), result, 1)})"


def fill(scope: Scope, template: str, depth: int = 1) -> str:
    def fill_hole(hole: re.Match[str]) -> str:
        if hole[1] in WORD_HOLES:
            return scope.dice.pick(WORD_HOLES[hole[1]])
        if maker := scope.program.grammar.makers.get(hole[1]):
            return maker(scope)
        return expression(scope, scope.program.grammar.holes[hole[1]], depth)

    chosen = re.sub(r"`([^`]*)`", lambda choice: scope.dice.pick(choice[1].split(";")), template)
    return re.sub(r"\$(\w+)", fill_hole, chosen)


def arguments(scope: Scope, callee: Signature, depth: int) -> str:
    given = (
        callee.parameters[:-1] if callee.last_has_default and scope.dice.chance(0.5) else callee.parameters
    )
    if scope.dice.chance(0.2):
        shuffled = scope.dice.sample(given, len(given))
        return ", ".join(f"{each.text}={expression(scope, each.type, depth)}" for each in shuffled)
    return ", ".join(expression(scope, each.type, depth) for each in given)


def callee_name(scope: Scope, callee: Signature, depth: int) -> str:
    if callee.owner is None:
        return callee.name
    if callee.decorator and scope.dice.chance(0.5):
        return f"{scope.dice.pick(scope.program.subclasses(callee.owner))}.{callee.name}"
    return f"{expression(scope, callee.owner, depth)}.{callee.name}"


def call_of(scope: Scope, callee: Signature, depth: int) -> str:
    return f"{callee_name(scope, callee, depth)}({arguments(scope, callee, depth)})"


def type_test(subject: str, member: Type) -> str:
    return f"{subject} is None" if member == NONE else f"isinstance({subject}, {member})"


def operation(scope: Scope, wanted: Type, depth: int) -> str | None:
    templates = scope.program.grammar.operations.get(wanted)
    return fill(scope, scope.dice.pick(templates), depth) if templates else None


def call(scope: Scope, wanted: Type, depth: int) -> str | None:
    callees = [each for each in scope.safe_callees() if each.result != NONE and fits(each.result, wanted)]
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
