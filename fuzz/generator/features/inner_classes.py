"""Classes inside classes and functions. The receiver is `this`, as a hole may name an outer `self`."""

from ..scope import Program
from ..templates import choose_types, over_types, sequence_of, with_types

DEFINITIONS = """\
class Chain:
    class Link:
        def __init__(self, item: @T, rest: Chain.Link | None) -> None:
            self.item, self.rest = item, rest
    def __init__(self) -> None:
        self.head: Chain.Link | None = None
    def push(self, item: @T) -> None:
        self.head = self.Link(item, self.head)
    def items(self) -> @Ts:
        found: @Ts = []
        link = self.head
        while link:
            found.append(link.item)
            link = link.rest
        return found"""

STEPS = (
    "#chain.push($T)",
    "#chain.head = Chain.Link($T, `None;#chain.head`)",
    "print(isinstance(#chain.head, Chain.Link), type(#chain.head).__name__)",
)
LOCAL = """\
class #Local:
    limit = $small
    def __init__(this, item: @T) -> None:
        this.item = item
    def paired(this, other: @U) -> tuple[@T, @U]:
        print(this.limit, tick())
        return this.item, other
"""
USES = (
    "print(#Local($T).paired($U), #Local.__name__)",
    """\
class #Derived(#Local):
    def paired(this, other: @U) -> tuple[@T, @U]:
        print("derived", other)
        return super().paired(other)
for #each in [#Local($T), #Derived($T)]:
    print(#each.paired($U), isinstance(#each, #Derived))""",
)


def add_to(program: Program) -> None:
    types = choose_types(program)
    program.define(with_types(program, DEFINITIONS, types))
    program.grammar.simple_statements += [
        (2, sequence_of("#chain = Chain()", STEPS, "print(#chain.items())", types)),
        (3, over_types(*(LOCAL + use for use in USES))),
    ]
