"""Properties, class attributes, class methods and static methods, overridden across the hierarchy."""

from ..scope import Program
from ..simple_statements import from_templates
from ..value_types import INT, STR, Attribute, Class

# Reading a property has no effect, as it is a place like any field.
ROOT_MEMBERS = """\
made: ClassVar[int] = 0
limit = 7
stored = 0
@classmethod
def make(cls, n: int) -> Self:
    cls.made += 1
    return cls(n)
@property
def title(self) -> str:
    return f"{type(self).__name__} {self.limit}"
@property
def level(self) -> int:
    return self.stored
@level.setter
def level(self, value: int) -> None:
    print("level", value)
    self.stored = value % 50"""

OVERRIDES = (
    "made = {number}",
    "limit = {number}",
    '@property\ndef title(self) -> str:\n    return "{owner}/" + super().title',
    """\
@property
def level(self) -> int:
    return super().level ^ {number}
@level.setter
def level(self, value: int) -> None:
    self.stored = value // {number}""",
)


def add_overrides(program: Program, owner: Class) -> None:
    for override in OVERRIDES:
        if program.dice.chance(0.4):
            owner.member_lines += override.format(owner=owner, number=program.dice.between(1, 9)).splitlines()


def add_to(program: Program) -> None:
    program.define("from typing import ClassVar, Self")
    root, grammar = program.classes[0], program.grammar
    root.member_lines += ROOT_MEMBERS.splitlines()
    root.own_attributes += [
        Attribute("made", INT, False),
        Attribute("limit", INT),
        Attribute("title", STR, False),
        Attribute("level", INT),
    ]
    grammar.holes["root"] = root
    statements = ["print($root.make($int), $root.title)"]
    for owner in program.subclasses(root):
        if owner is not root:
            add_overrides(program, owner)
        grammar.add_operations(owner, f"{owner}.make($int)")
        grammar.add_operations(INT, f"{owner}.{program.dice.pick(['made', 'limit'])}")
        statements += [f"{owner}.limit = $int", f"{owner}.made += $small"]
    grammar.method_decorators += ["classmethod", "staticmethod"]
    grammar.simple_statements.append((5, from_templates(*statements)))
