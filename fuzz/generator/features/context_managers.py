"""`with`, on managers that show how the block ended, and may swallow its exception or raise their own."""

from ..expressions import fill
from ..scope import TROUBLE, Program, Scope
from ..value_types import INT
from . import exceptions

DEFINITIONS = """\
class Watch:
    def __init__(self, number: int) -> None:
        self.number = number
    def __enter__(self) -> int:
        print("enter", self.number)
        return tick()
    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, trace: object) -> None:
        print("exit", self.number, kind is None, described(error))
class Brittle(Watch):
    def __enter__(self) -> int:
        return risky(super().__enter__())
    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, trace: object) -> None:
        super().__exit__(kind, error, trace)
        risky(self.number)
class Shield:
    def __enter__(self) -> int:
        return tick()
    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, trace: object) -> bool:
        print("shield", described(error))
        return isinstance(error, Trouble)"""


def with_statement(scope: Scope) -> list[str]:
    dice, body, items = scope.dice, scope.inner(), []
    for _ in range(dice.pick([1, 1, 2, 3])):
        manager = dice.pick(["Watch($int)", "Shield()", *["Brittle($int)"] * (TROUBLE in body.caught)])
        item = fill(body, manager)
        if manager == "Shield()":
            body.caught += (TROUBLE,)
        if dice.chance(0.6):
            item += f" as {body.declare(INT)}"
        items.append(item)
    return [f"with {', '.join(items)}:", *exceptions.block_with_exits(body, 0.5)]


def add_to(program: Program) -> None:
    program.define(exceptions.DEFINITIONS)
    program.define(DEFINITIONS)
    program.grammar.compound_statements += [(6, with_statement), (5, exceptions.handled(with_statement))]
