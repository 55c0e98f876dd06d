"""Statements that are likely to raise the exception that a program is meant to end in."""

from .edge_cases import edge_arithmetic
from .expressions import fill
from .scope import Scope

FAULTS: dict[str, tuple[str, ...]] = {
    # The result is unused in some, as a pass must keep the failure all the same.
    "ZeroDivisionError": ("print($int $divide ($int & 1))", "$int $divide ($int & 1)", "$float / ($int & 1)"),
    "IndexError": ("print($ints[$int])", "$ints[$int]", "$ints[$int] = $int", "print($str[$int])"),
    "OverflowError": ("print($int + 9223372036854775800)", "$int * 4611686018427387904", "$int << 62"),
    "ValueError": ("print($int >> $int)", "$ints.index($int)"),
    "AssertionError": ("assert $bool, $str",),
    "Failure": ("if $bool: raise Failure($str)",),
}

OWN_EXCEPTION = ["class Failure(Exception):", "    pass"]


def fault(scope: Scope) -> list[str] | None:
    exception = scope.program.intended_exception
    if exception is None:
        return None
    if exception == "OverflowError" and scope.dice.chance(0.5):
        return edge_arithmetic(scope, exception)
    return [fill(scope, scope.dice.pick(FAULTS[exception]))]
