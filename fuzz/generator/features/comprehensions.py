"""Comprehensions and generator expressions."""

from ..expressions import expression, fill
from ..scope import Place, Program, Scope
from ..statements import statements
from ..value_types import BOOL, INT, STR, DictOf, ListOf, SetOf, Type


def clause(scope: Scope) -> tuple[str, list[Place]]:
    """A `for` over something that is not empty, and its variables."""
    dice, first, second = scope.dice, scope.program.fresh_name("c"), scope.program.fresh_name("c")
    place = scope.pick_place(ListOf)
    if place is None or not isinstance(place.type, ListOf) or dice.chance(0.3):
        return f"for {first} in range({dice.between(1, 4)})", [Place(first, INT)]
    item = Place(first, place.type.item)
    return dice.pick(
        [
            *[(f"for {first} in {place.text}", [item])] * 2,
            (f"for {first} in reversed({place.text})", [item]),
            (f"for {second}, {first} in enumerate({place.text})", [item, Place(second, INT)]),
            (f'for {first}, {second} in zip({place.text}, "xyz")', [item, Place(second, STR)]),
        ]
    )


def clauses(scope: Scope, may_be_empty: bool) -> tuple[str, Scope]:
    """What follows the element, and the element's scope."""
    parts = []
    for _ in range(scope.dice.pick([1, 1, 1, 2])):
        text, variables = clause(scope)
        scope = scope.inner(*variables)
        parts.append(text)
        if may_be_empty and scope.dice.chance(0.5):
            parts.append(f"if {expression(scope, BOOL, 1)}")
    return " ".join(parts), scope


def comprehension(scope: Scope, wanted: Type, depth: int) -> str | None:
    loops, inner = clauses(scope, may_be_empty=not isinstance(wanted, ListOf))
    match wanted:
        case ListOf(item):
            return f"[{expression(inner, item, depth)} {loops}]"
        case SetOf(item):
            return f"{{{expression(inner, item, depth)} {loops}}}"
        case DictOf(key, value):
            return f"{{{expression(inner, key, depth)}: {expression(inner, value, depth)} {loops}}}"
    consumers: dict[Type, list[str]] = {
        INT: ["sum($int"],
        BOOL: ["any($bool", "all($bool"],
        STR: ['"-".join($str'],
    }
    return (
        f"{fill(inner, scope.dice.pick(consumers[wanted]), depth)} {loops})" if wanted in consumers else None
    )


def print_comprehension(scope: Scope) -> list[str]:
    loops, inner = clauses(scope, may_be_empty=True)
    form = scope.dice.pick(["[($int, $str) LOOPS]", "{$str: $int LOOPS}", "sorted({$int LOOPS})"])
    return [f"print({fill(inner, form).replace('LOOPS', loops)})"]


def lazy_expression(scope: Scope) -> list[str]:
    """Statements run between the making of a generator expression and its items."""
    loops, inner = clauses(scope.deferred(), may_be_empty=True)
    name, item = scope.program.fresh_name("lazy"), scope.dice.pick([INT, STR])
    return [
        f"{name} = ({expression(inner, item, 1)} {loops})",
        *statements(scope, 1),
        f"print(next({name}, None), tick(), list({name}))",
    ]


def add_to(program: Program) -> None:
    program.grammar.expressions.append((3, comprehension))
    program.grammar.simple_statements.append((3, print_comprehension))
    program.grammar.compound_statements.append((3, lazy_expression))
