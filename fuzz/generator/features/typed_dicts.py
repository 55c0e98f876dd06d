"""`TypedDict`, with inheritance and keys that may be absent."""

from ..expressions import fill
from ..scope import Program, Scope
from ..templates import choose_types, sequence_of, with_types

DEFINITIONS = """\
from typing import TypedDict
class Keyed(TypedDict):
    key: @K
    count: int
class Entry(Keyed, total=False):
    item: @T
def bump(entry: `Keyed;Entry`, amount: int) -> int:
    entry["count"] ^= amount
    return entry["count"]"""

START = '#entry: Entry = `{"key": $K, "count": $int};{"item": $T, "count": $int, "key": $K};Entry(key=$K, count=$int, item=$T)`'
STEPS = (
    '#entry["item"] = $T',
    '#entry["count"] $bitwise= $int',
    'print(#entry["key"] $compare $K, #entry.get("item"), "item" in #entry)',
    '?print(#entry["item"])',
    '?del #entry["item"]',
    "print(bump(#entry, $int))",
    "print(len(#entry), list(#entry), list(#entry.items()))",
    '#twin = #entry.copy()\n#twin["key"] = $K\nprint(#twin)',
)


def add_to(program: Program) -> None:
    types = choose_types(program)
    program.define(fill(Scope(program), with_types(program, DEFINITIONS, types)))
    program.grammar.simple_statements.append((5, sequence_of(START, STEPS, "print(#entry)", types)))
