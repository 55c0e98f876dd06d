"""Statements that move values about and print them. A rule gives None where it does not apply."""

import re

from .expressions import call_of, expression, fill
from .operations import UPDATES
from .scope import Scope, Signature, StatementRule
from .value_types import NONE, Class, ListOf, TupleOf, Type, needs_annotation, shown


def from_templates(*templates: str) -> StatementRule:
    """A rule that fills one of these, which may have several lines. Each `#name` becomes a new name."""

    def rule(scope: Scope) -> list[str]:
        suffix = scope.program.fresh_name("")
        return fill(scope, re.sub(r"#(\w+)", rf"\g<1>{suffix}", scope.dice.pick(templates))).splitlines()

    return rule


def declaration(scope: Scope, declared: Type | None = None) -> list[str]:
    declared = declared or scope.program.pick_type()
    value = expression(scope, declared)
    annotation = f": {declared}" if needs_annotation(declared) or scope.dice.chance(0.6) else ""
    return [f"{scope.declare(declared, bool(annotation))}{annotation} = {value}"]


def assignment(scope: Scope) -> list[str] | None:
    if not (targets := scope.writable()):
        return None
    target = scope.dice.pick(targets)
    return [f"{target.text} = {expression(scope, target.type)}"]


def update(scope: Scope) -> list[str] | None:
    if not (targets := [place for place in scope.writable() if place.type in UPDATES]):
        return None
    target = scope.dice.pick(targets)
    return [f"{target.text} {fill(scope, scope.dice.pick(UPDATES[target.type]))}"]


def rotation(scope: Scope) -> list[str] | None:
    """Swaps two places, or rotates three."""
    if not (targets := scope.writable()):
        return None
    shared = scope.dice.pick(targets).type
    alike = list(dict.fromkeys(place.text for place in targets if place.type == shared))
    names = scope.dice.sample(alike, scope.dice.between(2, 3))
    return [f"{', '.join(names)} = {', '.join([*names[1:], names[0]])}"] if len(names) > 1 else None


def unpacking(scope: Scope) -> list[str]:
    packed = scope.dice.pick([each for each in scope.program.types if isinstance(each, TupleOf)])
    value = expression(scope, packed)
    existing = scope.writable()

    def target(item: Type) -> str:
        alike = [place.text for place in existing if place.type == item]
        return scope.dice.pick(alike) if alike and scope.dice.chance(0.5) else scope.declare(item)

    return [f"{', '.join(map(target, packed.items))} = {value}"]


def write_through_alias(scope: Scope) -> list[str] | None:
    """Reads a part by one name, before and after a write by another."""
    original = scope.pick_place(Class, ListOf)
    if original is None:
        return None
    other = scope.readable(original.type)
    source = scope.dice.pick([original.text, f"{original.text} if {fill(scope, '$bool')} else {other}"])
    alias = scope.declare(original.type)
    part = scope.dice.pick([each for each in scope.parts(original) if each.writable])
    written = alias + part.text.removeprefix(original.text)
    value = expression(scope, part.type)
    before = scope.declare(part.type)
    return [
        f"{alias} = {source}",
        f"{before} = {part.text}",
        f"{written} = {value}",
        f"print({shown(before, part.type)}, {part.shown()})",
    ]


def list_change(scope: Scope) -> list[str] | None:
    place = scope.pick_place(ListOf)
    if place is None or not isinstance(place.type, ListOf):
        return None
    items, item = place.text, expression(scope, place.type.item, 1)
    # The guards keep a list from emptying, and a loop over a growing list finite.
    return scope.dice.pick(
        [
            [f"if len({items}) < 6:", f"    {items}.append({item})"],
            [f"if len({items}) < 6:", f"    {items}.insert({fill(scope, '$step')}, {item})"],
            [f"if len({items}) > 1:", f"    print({items}.pop({scope.dice.pick(['', '0', '-2'])}))"],
            [f"{items}.reverse()"],
        ]
    )


def show_result(call: str, callee: Signature) -> str:
    return call if callee.result == NONE else f"print({shown(call, callee.result)})"


def call_statement(scope: Scope) -> list[str] | None:
    if not (callees := scope.safe_callees()):
        return None
    callee = scope.dice.pick(callees)
    call = call_of(scope, callee, 1)
    return [call if scope.dice.chance(0.2) else show_result(call, callee)]


def print_state(scope: Scope) -> list[str]:
    state = [place.shown() for place in scope.dice.sample(scope.places(), 2)]
    computed = fill(scope, scope.dice.pick(["$int", "$int", "$float", "$bool", "$str"]), 2)
    return [f"print({', '.join([*state, computed])})"]
