"""Dataclasses. None holds a float, as the way that they compare a NaN depends on CPython's version."""

from ..scope import Program
from ..simple_statements import from_templates
from ..value_types import BOOL, INT, NONE, STR, Attribute, Custom, ListOf, UnionOf

DEFINITIONS = """\
from dataclasses import dataclass, field
@dataclass(frozen=True, order=True)
class Point:
    x: int
    label: str = "p"
@dataclass
class Account:
    balance: int
    origin: Point = Point(0)
    history: list[int] = field(default_factory=lambda: [tick()])
    note: str | None = field(default=None, compare=False)
@dataclass
class Savings(Account):
    origin: Point = Point(1, "s")
    rate: int = field(default=2, repr=False)
    def __post_init__(self) -> None:
        self.balance ^= self.rate"""

POINT = Custom(
    "Point",
    ("Point($int)", "Point($small, $str)", "Point(label=$str, x=$int)"),
    (Attribute("x", INT, False), Attribute("label", STR, False)),
    ("Point({x})", "Point({x}, {label})", "Point(label={label})"),
)
ACCOUNT = Custom(
    "Account",
    (
        "Account($int)",
        "Account($small, $point, $ints)",
        "Account($int, note=$str)",
        "Savings($int)",
        "Savings(rate=$int, history=$ints, balance=$small)",
    ),
    (
        Attribute("balance", INT),
        Attribute("origin", POINT),
        Attribute("history", ListOf(INT)),
        Attribute("note", UnionOf((STR, NONE))),
    ),
    ("Account({balance}, {origin})", "Savings({balance}, note={note})", "Account(history={history})"),
)


def add_to(program: Program) -> None:
    program.define(DEFINITIONS)
    for added in (POINT, ACCOUNT):
        program.add_type(added, ListOf(added), UnionOf((added, NONE)))
    grammar = program.grammar
    grammar.holes.update(point=POINT, account=ACCOUNT)
    grammar.add_operations(POINT, "$extreme($point, $point)")
    grammar.add_operations(
        BOOL, "($point $compare $point)", "($account == $account)", "($point $in [$point, $point])"
    )
    grammar.add_operations(INT, "len({$point, $point, $point})", "$account.balance")
    prints = (
        "print(sorted([$point, $point, $point]))",
        "print({$point: $int, $point: $int})",
        "print($account, $account != $account)",
    )
    grammar.simple_statements.append((3, from_templates(*prints)))
