"""Runs a program on this CPython, with the one change that Terrace documents: an int has 64 bits."""

import ast
import io
from collections.abc import Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass

SMALLEST_INT, LARGEST_INT = -(2**63), 2**63 - 1
MOST_STEPS = 20_000
LONGEST_VALUE = 2_000


@dataclass(frozen=True)
class Outcome:
    stdout: str
    exception: str | None


class TooLong(BaseException):
    """The program takes too many steps, or builds too long a string or list."""


class Checker:
    """Sees the result of each operator and call."""

    def __init__(self) -> None:
        self.steps = 0

    def check(self, value: object) -> object:
        self.steps += 1
        if self.steps > MOST_STEPS or (isinstance(value, str | list) and len(value) > LONGEST_VALUE):
            raise TooLong
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, int) and not SMALLEST_INT <= part <= LARGEST_INT:
                raise OverflowError("the result does not fit in a 64-bit int")
        return value

    def sum(self, items: Iterable[int]) -> int:
        """Each partial sum is an int too."""
        total = 0
        for item in items:
            total += item
            self.check(total)
        return total


def checked(value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("_check", ast.Load()), [value], [])


class InsertChecks(ast.NodeTransformer):
    def check_result(self, node: ast.expr) -> ast.expr:
        self.generic_visit(node)
        return checked(node)

    visit_BinOp = visit_UnaryOp = visit_Call = visit_JoinedStr = check_result

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """Reads the target back after the store, without evaluating its parts twice."""
        self.generic_visit(node)
        setup: list[ast.stmt] = []

        def saved(name: str, value: ast.expr) -> ast.expr:
            setup.append(ast.Assign([ast.Name(name, ast.Store())], value))
            return ast.Name(name, ast.Load())

        target = node.target
        stored: ast.expr
        if isinstance(target, ast.Name):
            stored = ast.Name(target.id, ast.Load())
        elif isinstance(target, ast.Attribute):
            target.value = saved("_owner", target.value)
            stored = ast.Attribute(target.value, target.attr, ast.Load())
        else:
            target.value, target.slice = saved("_owner", target.value), saved("_index", target.slice)
            stored = ast.Subscript(target.value, target.slice, ast.Load())
        return [*setup, node, ast.Expr(checked(stored))]


def run_reference(source: str) -> Outcome:
    tree = ast.fix_missing_locations(InsertChecks().visit(ast.parse(source)))
    code = compile(tree, "<program>", "exec", optimize=0)
    checker, stdout = Checker(), io.StringIO()
    try:
        with redirect_stdout(stdout):
            exec(code, {"__name__": "__main__", "_check": checker.check, "sum": checker.sum})
    except Exception as error:
        return Outcome(stdout.getvalue(), type(error).__name__)
    return Outcome(stdout.getvalue(), None)
