"""Constants, with the values at which arithmetic has its special cases."""

from reference import LARGEST_INT, SMALLEST_INT

from .dice import Dice
from .value_types import BOOL, FLOAT, INT, STR, Scalar

EDGE_INTS = (
    *(LARGEST_INT, LARGEST_INT - 1, SMALLEST_INT, SMALLEST_INT + 1, 2**62, -(2**62), 2**53 + 1, -(2**53) - 1),
    *(2**32, 2**31, -(2**31), 2**31 - 1, 3037000499, -3037000500, 255, 64, 63, 2, 1, 0, -1, -2),
)
# 1e999 is infinity.
EDGE_FLOATS = (
    *("0.0", "-0.0", "1e999", "-1e999", "1.7976931348623157e308", "5e-324", "1e16", "-1e22", "1e-05", "0.1"),
    *("9007199254740992.0", "9223372036854775808.0", "-9223372036854775808.0", "1.0", "-1.0", "-2.5"),
)
STRINGS = ("", "a", "b", "ab", "ba", "abc", " ", "Z", "10", "it's", "a\\b", "é", "日本", "x😀")


def edge_literal(dice: Dice, number: Scalar) -> str:
    return str(dice.pick(EDGE_INTS)) if number == INT else dice.pick(EDGE_FLOATS)


def literal(dice: Dice, scalar: Scalar) -> str:
    if scalar == INT:
        return edge_literal(dice, INT) if dice.chance(0.1) else str(dice.between(-9, 20))
    if scalar == FLOAT:
        return edge_literal(dice, FLOAT) if dice.chance(0.2) else str(dice.between(-40, 40) / 8)
    if scalar == STR:
        return f'"{dice.pick(STRINGS)}"'.replace("\\", "\\\\")
    return str(dice.chance(0.5)) if scalar == BOOL else "None"
