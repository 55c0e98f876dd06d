"""Parameters of type `Iterable`, `Sequence` and `Mapping`, given each kind of container."""

from ..scope import Program
from ..templates import choose_types, over_types, with_types
from ..value_types import INT

DEFINITIONS = """\
from collections.abc import Iterable, Mapping, Sequence
def walk(items: Iterable[@T]) -> int:
    seen = 0
    for item in items:
        seen += 1
        print(item)
    return seen + len(list(items))
def ends(items: Sequence[@T], index: int) -> @T:
    print(len(items), list(reversed(items)), list(items[1:]), list(enumerate(items)))
    return items[index % len(items)]
def search(items: Sequence[@K], key: @K) -> int:
    print(sorted(items), items.count(key))
    return items.index(key) if key in items else -1
def consult(table: Mapping[@K, @T], key: @K) -> int:
    print(table.get(key), list(table.items()), table[key] if key in table else None, dict(table))
    return len(table)"""

SEQUENCES = "$Ts;($T,);($T, $T, $T);tuple($Ts)"
CALLS = (
    f"walk(`{SEQUENCES};iter([$T]);reversed($Ts);[];()`)",
    "search(`$Ks;($K, $K);tuple($Ks);[]`, $K)",
    "consult(`{$K: $T, $K: $T};dict.fromkeys($Ks, $T);{}`, $K)",
)


def add_to(program: Program) -> None:
    types, grammar = choose_types(program), program.grammar
    program.define(with_types(program, DEFINITIONS, types))
    grammar.add_operations(INT, with_types(program, CALLS[1], types))
    prints = [f"print({call})" for call in (*CALLS, f"ends(`{SEQUENCES}`, $int)")]
    # Nothing passes the wanted type to a display through a method call.
    prints.append("#table: dict[@K, @T] = {$K: $T}\nprint(walk(#table.values()))")
    grammar.simple_statements.append((7, over_types(*prints, types=types)))
