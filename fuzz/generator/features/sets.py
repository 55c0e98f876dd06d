"""Sets, used only in ways that do not show their order."""

from ..expressions import fill
from ..scope import Program, Scope
from ..value_types import BOOL, INT, STR, ListOf, SetOf

INT_SET = SetOf(INT)

CHANGES = (
    *["{0}.add($int)", "{0}.discard($int)", "{0}.update($ints)"],
    *["{0}.difference_update($set)", "{0}.symmetric_difference_update($set)"],
    "if {0}: {0}.remove($extreme({0}))",
)


def set_change(scope: Scope) -> list[str] | None:
    if not (place := scope.pick_place(SetOf)):
        return None
    return [fill(scope, scope.dice.pick(CHANGES).format(place.text)), f"print({place.shown()})"]


def add_to(program: Program) -> None:
    program.add_type(INT_SET)
    grammar = program.grammar
    grammar.holes["set"] = INT_SET
    grammar.add_operations(
        INT_SET, "($set $bitwise $set)", "($set - $set)", "set($ints)", "$set.union($ints)", "$set.copy()"
    )
    grammar.add_operations(INT, "len($set)", "$extreme($set, default=$int)", "len({$str, $str, $str})")
    grammar.add_operations(
        BOOL, "($int $in $set)", "($set $compare $set)", "$set.isdisjoint($set)", "(frozenset($ints) == $set)"
    )
    grammar.add_operations(STR, '"".join(sorted(set($str)))')
    grammar.add_operations(ListOf(INT), "sorted($set | {$int})")
    grammar.simple_statements.append((6, set_change))
