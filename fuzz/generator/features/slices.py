"""Slices of lists, strings and tuples."""

from ..expressions import fill
from ..scope import Program, Scope
from ..simple_statements import from_templates
from ..value_types import INT, STR, ListOf

BOUNDS = (
    ":",
    "$int:",
    ":$int",
    "$step:$step",
    "::$step",
    "$int:$int:$step",
    "$step::$step",
    ":$step:$step",
    "None:$int",
)
# Each leaves the first item, or adds one.
CHANGES = (
    "del {0}[1 + $small:$int]",
    "del {0}[1::2]",
    "{0}[::-1] = {0}",
    "{0}[1:] = {0}[:$small]",
    "{0}[$step:$step] = {0}[:1]",
)


def slice_change(scope: Scope) -> list[str] | None:
    if not (place := scope.pick_place(ListOf)):
        return None
    change = fill(scope, scope.dice.pick(CHANGES).format(place.text))
    return [f"if len({place.text}) < 6:", f"    {change}", f"print({place.text})"]


def add_to(program: Program) -> None:
    grammar = program.grammar
    grammar.add_operations(STR, *(f"$str[{bounds}]" for bounds in BOUNDS))
    grammar.add_operations(ListOf(INT), *(f"($ints[{bounds}] or [$int])" for bounds in BOUNDS))
    prints = [f'print(($ints + [1, 2, 3])[{bounds}], ($str + "déjà")[{bounds}])' for bounds in BOUNDS]
    prints.append("print(($int, $str, $float)[$small:], ($int, $str, $bool)[::-1])")
    grammar.simple_statements += [(4, from_templates(*prints)), (4, slice_change)]
