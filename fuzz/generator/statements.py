"""Blocks, and the statements that contain them."""

from reference import LARGEST_INT, SMALLEST_INT

from .expressions import expression, fill, new_value, type_test
from .operations import WORD_HOLES
from .scope import Place, Scope
from .value_types import BOOL, FLOAT, INT, NONE, STR, Class, ListOf, UnionOf, needs_annotation

DEEPEST_NESTING = 2


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def statements(scope: Scope, least_lines: int) -> list[str]:
    # Where few lines are wanted, a compound statement would overshoot by far.
    nests = scope.nesting < DEEPEST_NESTING and (least_lines > 2 or scope.dice.chance(0.3))
    grammar = scope.program.grammar
    rules = grammar.simple_statements + (grammar.compound_statements if nests else [])
    lines: list[str] = []
    while len(lines) < least_lines:
        lines += scope.dice.weighted(rules)(scope) or []
    return lines


def return_statement(scope: Scope) -> str:
    return f"return {expression(scope, scope.result)}" if scope.result and scope.result != NONE else "return"


def block(scope: Scope) -> list[str]:
    return indented(statements(scope, scope.dice.between(1, 2)))


def guarded_jump(scope: Scope) -> list[str] | None:
    choices = ["break", "continue"] * 2 if scope.in_loop else []
    if scope.result:
        choices.append(return_statement(scope))
    return [f"if {expression(scope, BOOL)}:", f"    {scope.dice.pick(choices)}"] if choices else None


def branch(scope: Scope) -> list[str]:
    lines = [f"if {expression(scope, BOOL)}:", *block(scope.inner())]
    if scope.dice.chance(0.2):
        lines += [f"elif {expression(scope, BOOL)}:", *block(scope.inner())]
    return [*lines, "else:", *block(scope.inner())] if scope.dice.chance(0.5) else lines


def join(scope: Scope) -> list[str]:
    """Both branches bind one new variable, perhaps to values of different types."""
    joined = scope.dice.pick([each for each in scope.program.types if not needs_annotation(each)])
    test, first, second = (expression(scope, part) for part in (BOOL, joined, joined))
    name = scope.declare(joined)
    return [f"if {test}:", f"    {name} = {first}", "else:", f"    {name} = {second}"]


def narrowed_use(scope: Scope, subject: Place) -> str:
    """A statement that needs the narrowed type."""
    if subject.type in (INT, FLOAT, STR):
        return f"print({subject.text} + {new_value(scope, subject.type)})"
    return f"print({', '.join([part.shown() for part in scope.parts(subject)][-2:] or [subject.text])})"


def narrowed_block(scope: Scope, subject: Place) -> list[str]:
    inner = scope.inner(subject)
    return indented([narrowed_use(inner, subject), *statements(inner, scope.dice.between(0, 1))])


def narrowing(scope: Scope) -> list[str] | None:
    """Narrows a new local, as a call in the block could change a field, an item or a global."""
    place = scope.pick_place(UnionOf, Class)
    if place is None:
        return None
    name = scope.declare(place.type)
    if isinstance(place.type, UnionOf):
        tested = scope.dice.pick(place.type.members)
        rest = place.type.without(tested)
    else:
        tested, rest = scope.dice.pick(scope.program.classes), place.type
    test = type_test(name, tested)
    first, second = (
        narrowed_block(scope, Place(name, each, False, is_narrowed=True)) for each in (tested, rest)
    )
    if scope.dice.chance(0.3):
        test, first, second = f"not {test}", second, first
    return [f"{name} = {place.text}", f"if {test}:", *first, "else:", *second]


def narrowing_in_place(scope: Scope) -> list[str] | None:
    """Narrows any place for one immediate use. Terrace does not narrow an item at a computed index."""
    place = scope.pick_place(UnionOf)
    if place is None or not isinstance(place.type, UnionOf) or "%" in place.text:
        return None
    tested = scope.dice.pick(place.type.members)
    use = narrowed_use(scope, Place(place.text, tested))
    return [f"if {type_test(place.text, tested)}:", f"    {use}"]


def loop_tail(scope: Scope, variable: Place) -> list[str]:
    """A loop's body, and perhaps its `else`."""
    inner = scope.loop_body(variable)
    parts = [statements(inner, scope.dice.between(1, 3)), [f"print({variable.text})"]]
    if scope.dice.chance(0.6):
        parts.insert(scope.dice.between(0, 1), guarded_jump(scope.loop_body(variable)) or [])
    body = indented([line for part in parts for line in part])
    return [*body, "else:", *block(scope.inner())] if scope.dice.chance(0.3) else body


def range_loop(scope: Scope) -> list[str]:
    dice = scope.dice
    step = int(dice.pick(WORD_HOLES["step"]))
    # Near a limit, the step past the last item overflows, and the loop must not.
    stop = (LARGEST_INT if step > 0 else SMALLEST_INT) if dice.chance(0.1) else dice.between(-9, 9)
    start = stop - step * dice.between(0, 3) - (1 if step > 0 else -1) * dice.between(0, abs(step))
    bounds = dice.pick(
        [
            f"{start}, {stop}, {step}",
            f"{start}, {stop}, {step}",
            "$int % 5",
            "$int % 4, $int % 9 - 4, -1 - $int % 3",
            "$int % 7 - 3, $int % 7, $int % 5 - 2 or 3",
        ]
    )
    variable = Place(scope.program.fresh_name("i"), INT)
    return [f"for {variable.text} in range({fill(scope, bounds, 0)}):", *loop_tail(scope, variable)]


def item_loop(scope: Scope) -> list[str]:
    place, name = scope.pick_place(ListOf), scope.program.fresh_name("item")
    if place and isinstance(place.type, ListOf) and scope.dice.chance(0.85):
        return [f"for {name} in {place.text}:", *loop_tail(scope, Place(name, place.type.item, False))]
    return [f"for {name} in {expression(scope, STR, 0)}:", *loop_tail(scope, Place(name, STR))]


def while_loop(scope: Scope) -> list[str]:
    fuel = Place(scope.program.fresh_name("fuel"), INT, False)
    test = fill(scope, scope.dice.pick(["", " and $bool"]))
    return [
        f"{fuel.text} = {scope.dice.between(1, 4)}",
        f"while {fuel.text} > 0{test}:",
        f"    {fuel.text} -= 1",
        *loop_tail(scope, fuel),
    ]
