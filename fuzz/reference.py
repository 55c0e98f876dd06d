"""Runs a program on this CPython, with the one change that Terrace documents: an int has 64 bits."""

import ast
import io
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from copy import copy
from dataclasses import dataclass
from types import GeneratorType, ModuleType

SMALLEST_INT, LARGEST_INT = -(2**63), 2**63 - 1
MOST_STEPS = 20_000
LONGEST_VALUE = 2_000
GROWING = (str, list, bytes, bytearray, deque)


@dataclass(frozen=True)
class Outcome:
    stdout: str
    exception: str | None


class Unsuitable(BaseException):
    """The program takes too many steps, builds too long a value, or leaves a generator unfinished."""


class Checker:
    """Sees the result of each operator and call."""

    def __init__(self) -> None:
        self.steps = 0
        # Kept, because a `finally` may discard the exception.
        self.is_unsuitable = False
        self.generators: list[GeneratorType[object, None, object]] = []

    def check(self, value: object) -> object:
        self.steps += 1
        if self.steps > MOST_STEPS or (isinstance(value, GROWING) and len(value) > LONGEST_VALUE):
            self.is_unsuitable = True
            raise Unsuitable
        if isinstance(value, GeneratorType):
            self.generators.append(value)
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

    def close_generators(self) -> None:
        """CPython runs the `finally` of an abandoned generator, and Terrace does not."""
        for generator in self.generators:
            while generator.gi_suspended:
                self.is_unsuitable = True
                with suppress(Exception, Unsuitable):
                    generator.close()


def checked(value: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("_check", ast.Load()), [value], [])


class InsertChecks(ast.NodeTransformer):
    def check_result(self, node: ast.expr) -> ast.expr:
        self.generic_visit(node)
        return checked(node)

    visit_BinOp = visit_UnaryOp = visit_Call = visit_JoinedStr = check_result

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.MatchValue:
        """A pattern cannot hold a call."""
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """Checks the result before the store, without evaluating the target's parts twice."""
        self.generic_visit(node)
        setup: list[ast.stmt] = []

        def saved(name: str, value: ast.expr) -> ast.expr:
            setup.append(ast.Assign([ast.Name(name, ast.Store())], value))
            return ast.Name(name, ast.Load())

        target = node.target
        if not isinstance(target, ast.Name):
            target.value = saved("_owner", target.value)
        if isinstance(target, ast.Subscript):
            target.slice = saved("_index", target.slice)
        loaded = copy(target)
        loaded.ctx = ast.Load()
        result = saved("_result", loaded)
        update = ast.AugAssign(ast.Name("_result", ast.Store()), node.op, node.value)
        return [*setup, update, ast.Assign([target], checked(result))]


@contextmanager
def as_main(module: ModuleType) -> Iterator[None]:
    original, sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        yield
    finally:
        sys.modules["__main__"] = original


def run_reference(source: str) -> Outcome:
    tree = ast.fix_missing_locations(InsertChecks().visit(ast.parse(source)))
    code = compile(tree, "<program>", "exec", optimize=0)
    checker, stdout, exception = Checker(), io.StringIO(), None
    module = ModuleType("__main__")
    vars(module).update(_check=checker.check, sum=checker.sum)
    # `doctest` finds the program by its name.
    with redirect_stdout(stdout), as_main(module):
        try:
            exec(code, vars(module))
        except Exception as error:
            exception = type(error).__name__
        finally:
            checker.close_generators()
    if checker.is_unsuitable:
        raise Unsuitable
    return Outcome(stdout.getvalue(), exception)
