"""`try` in all its forms, with raises and jumps that pass through it."""

from collections.abc import Callable

from ..expressions import fill
from ..faults import FAULTS
from ..scope import TROUBLE, Place, Program, Scope
from ..statements import block, guarded_jump, indented, statements
from ..value_types import INT

DEFINITIONS = """\
class Trouble(Exception):
    pass
class Coded(Trouble):
    def __init__(self, code: int) -> None:
        super().__init__(code)
        self.code = code
    def __str__(self) -> str:
        return f"code {self.code}"
class Missing(Trouble, LookupError):
    pass
def risky(value: int) -> int:
    if value % 3 == 0:
        raise Coded(value)
    return value
def described(error: BaseException | None) -> str:
    return f"{error!r} {error}" if isinstance(error, Trouble) else type(error).__name__"""

CODED = ("if $bool: raise Coded($int)", "print(tick(), risky($int))", "risky($int)")
MISSING = ("if $bool: raise Missing($str)", "if $bool: raise Missing")
RAISES = {
    **FAULTS,
    TROUBLE: ("if $bool: raise Trouble($str, $int)", *CODED, *MISSING),
    "Coded": CODED,
    "Missing": MISSING,
}
# What each `except` clause catches.
CLAUSES = {
    TROUBLE: (TROUBLE,),
    "Coded": ("Coded",),
    "LookupError": ("Missing", "IndexError"),
    "ArithmeticError": ("ZeroDivisionError", "OverflowError"),
    "(Coded, ValueError)": ("Coded", "ValueError"),
    "(AssertionError, Trouble)": ("AssertionError", TROUBLE),
    "Exception": (TROUBLE, "IndexError", "ZeroDivisionError"),
}


def raising(scope: Scope) -> list[str] | None:
    return [fill(scope, scope.dice.pick(RAISES[scope.dice.pick(scope.caught)]))] if scope.caught else None


def block_with_exits(scope: Scope, exit_chance: float) -> list[str]:
    """A block that may be left by an exception or a jump, before or after its statements."""

    def exits() -> list[str]:
        return [
            line
            for rule in (raising, guarded_jump)
            if scope.dice.chance(exit_chance)
            for line in rule(scope) or []
        ]

    return indented([*exits(), *statements(scope, scope.dice.pick([1, 1, 3])), *exits()])


def handler(scope: Scope, clause: str) -> list[str]:
    dice, error = scope.dice, scope.program.fresh_name("error")
    # The text of a built-in exception depends on CPython's version, so `described` leaves it out.
    parts = [error, error, f"{error}.__cause__", f"{error}.__context__"]
    lines = [f"except {clause} as {error}:", f"    print(described({dice.pick(parts)}))"]
    again = [f"raise Coded($int){cause}" for cause in ("", f" from {error}", " from None")]
    if dice.chance(0.2):
        lines, again = [f"except {clause}:"], again[:1]
    if clause == TROUBLE or set(CLAUSES[clause]) <= {*scope.caught, "Coded"}:
        again += ["raise"] * 4
    lines += block_with_exits(scope.inner(), 0.15)
    if TROUBLE in scope.caught and dice.chance(0.6):
        lines.append(fill(scope, f"    {dice.pick(['', 'if $bool: '])}{dice.pick(again)}"))
    return lines


def try_statement(scope: Scope) -> list[str]:
    dice = scope.dice
    clauses = dice.sample(list(CLAUSES), dice.pick([0, 1, 1, 2]))
    body = scope.catching(*(caught for clause in clauses for caught in CLAUSES[clause]))
    lines = ["try:", *block_with_exits(body, 0.6)]
    for clause in clauses:
        lines += handler(scope, clause)
    if clauses and dice.chance(0.4):
        lines += ["else:", *block_with_exits(scope.inner(*body.locals), 0.2)]
    if not clauses or dice.chance(0.4):
        lines += ["finally:", '    print("finally", tick())', *block_with_exits(scope.inner(), 0.15)]
    return lines


def handled(inner: Callable[[Scope], list[str]]) -> Callable[[Scope], list[str]]:
    """Puts a handler around a statement, so that any of its parts may raise."""

    def rule(scope: Scope) -> list[str]:
        return ["try:", *indented(inner(scope.catching(TROUBLE))), *handler(scope, TROUBLE)]

    return rule


def try_in_loop(scope: Scope) -> list[str]:
    counter = Place(scope.program.fresh_name("i"), INT)
    body = scope.dice.pick([try_statement, handled(try_statement)])(scope.loop_body(counter))
    ending = ["else:", *block(scope.inner())] if scope.dice.chance(0.3) else []
    return [f"for {counter.text} in range(3):", *indented([*body, f"print({counter.text})"]), *ending]


def add_to(program: Program) -> None:
    program.define(DEFINITIONS)
    grammar = program.grammar
    grammar.functions_may_raise = True
    grammar.simple_statements.append((8, raising))
    grammar.compound_statements += [(6, try_statement), (2, handled(try_statement)), (3, try_in_loop)]
