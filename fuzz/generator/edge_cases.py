"""Statements that apply arithmetic to the most extreme operands that it accepts."""

from reference import run_reference

from .expressions import fill
from .literals import edge_literal, literal
from .scope import Scope
from .value_types import FLOAT, INT, Scalar

ANY_NUMBERS = ("{a} $add {b}", "{a} * {b}", "{a} / {b}", "{a} $divide {b}", "{a} $compare {b}")
TWO_INTS = (
    *ANY_NUMBERS,
    "divmod({a}, {b})",
    "{a} $bitwise {b}",
    "({a} << ({b} & 127), {a} >> ({b} & 127))",
    "({a} << $shift) >> $shift",
    "{a} $divide $divisor $add {b}",
    "{a} * $divisor // $divisor",
    "{a} $add {b} $add {b}",
    "{a} $add 1 $compare {a}",
    "-{a} $add abs({b})",
    "{a} ** $small",
    "float({a}) $compare {b}",
    "{a} in range({b}, {a} | 1, $step)",
)
WITH_FLOATS = (
    *ANY_NUMBERS,
    "divmod({a}, {b})",
    "int({a}) $compare {b}",
    "{a} * 0.0 $add {b}",
    "-({a} - {b})",
)


def formula_and_operands(scope: Scope) -> tuple[str, list[tuple[str, str]]]:
    dice = scope.dice
    kinds = dice.pick([(INT, INT), (INT, INT), (INT, INT), (INT, FLOAT), (FLOAT, INT), (FLOAT, FLOAT)])

    def operand(kind: Scalar) -> str:
        return edge_literal(dice, kind) if dice.chance(0.8) else literal(dice, kind)

    formula = fill(scope, dice.pick(WITH_FLOATS if FLOAT in kinds else TWO_INTS))
    return formula, [(operand(kinds[0]), operand(kinds[1])) for _ in range(6)]


def folded(formula: str, pair: tuple[str, str]) -> str:
    return formula.format(a=f"({pair[0]})", b=f"({pair[1]})")


def edge_arithmetic(scope: Scope, exception: str | None = None) -> list[str] | None:
    """Computes with constants, which a pass may fold, or with a list's items, which it cannot."""
    formula, candidates = formula_and_operands(scope)
    pairs = [pair for pair in candidates if run_reference(folded(formula, pair)).exception == exception]
    if not pairs:
        return None
    if scope.dice.chance(0.35):
        return [f"print({', '.join(folded(formula, pair) for pair in pairs[:3])})"]
    left, right = scope.program.fresh_name("a"), scope.program.fresh_name("b")
    items = ", ".join(f"({a}, {b})" for a, b in pairs)
    return [f"for {left}, {right} in [{items}]:", f"    print({formula.format(a=left, b=right)})"]
