"""Dictionaries, whose order is part of the output."""

from ..expressions import expression
from ..scope import Place, Program, Scope
from ..statements import loop_tail
from ..value_types import BOOL, INT, STR, DictOf, ListOf

COUNTS = DictOf(STR, INT)

CHANGES = (
    *["{table}[{key}] = {value}"] * 3,
    "print({table}.setdefault({key}, {value}))",
    "print({table}.get({key}), {table}.pop({key}, None))",
    "{table}.update({{{key}: {value}}})",
    "if {table}: del {table}[list({table})[0]]",
    "if {table}: print({table}.popitem())",
    "if len({table}) > 3: {table}.clear()",
    "try:\n    print({table}[{key}])\nexcept KeyError as absent:\n    print(repr(absent))",
)


def dict_change(scope: Scope) -> list[str] | None:
    place = scope.pick_place(DictOf)
    if place is None or not isinstance(place.type, DictOf):
        return None
    key, value = expression(scope, place.type.key, 1), expression(scope, place.type.value, 1)
    change = scope.dice.pick(CHANGES).format(table=place.text, key=key, value=value)
    return [*change.splitlines(), f"print({place.text})"]


def dict_loop(scope: Scope) -> list[str] | None:
    """The body may change the dictionary's size, for which the loop must raise."""
    place = scope.pick_place(DictOf)
    if place is None or not isinstance(place.type, DictOf):
        return None
    key = Place(scope.program.fresh_name("key"), place.type.key, False)
    value = Place(scope.program.fresh_name("value"), place.type.value, False)
    header, used = scope.dice.pick(
        [
            (f"{key.text} in {place.text}", key),
            (f"{key.text} in list(reversed({place.text}))", key),
            (f"{value.text} in {place.text}.values()", value),
            (f"{key.text}, {value.text} in {place.text}.items()", value),
        ]
    )
    return [f"for {header}:", *loop_tail(scope, used)]


def add_to(program: Program) -> None:
    program.add_type(COUNTS, ListOf(COUNTS))
    program.add_type(DictOf(program.dice.pick([INT, STR]), program.pick_type()))
    grammar = program.grammar
    grammar.holes["counts"] = COUNTS
    grammar.add_operations(
        COUNTS,
        "($counts | $counts)",
        "$counts.copy()",
        "dict(zip($strs, $ints))",
        "dict.fromkeys($strs, $int)",
    )
    grammar.add_operations(
        INT,
        "len($counts)",
        "$counts.get($str, $int)",
        "$counts.setdefault($str, $int)",
        "sum($counts.values())",
    )
    grammar.add_operations(BOOL, "($str $in $counts)", "($counts == $counts)", "($int $in $counts.values())")
    grammar.add_operations(STR, "$str.join($counts)", "str($counts.items())")
    grammar.simple_statements.append((8, dict_change))
    grammar.compound_statements.append((3, dict_loop))
