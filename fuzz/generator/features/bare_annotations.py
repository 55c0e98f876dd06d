"""Functions with `list`, `dict`, `tuple` or `list[Any]` in their signatures, called with several types."""

from ..expressions import fill
from ..scope import Program, Scope
from ..templates import over_types

# Each definition with its calls.
FUNCTIONS = (
    (
        "def flipped(items: LIST) -> LIST:\n    return `flipped(items[1:]) + items[:1] if items else [];items[::-1]`",
        "print(flipped($Ts), flipped(`$Us;$Ks`)[0])",
    ),
    (
        """\
def ordered(items: LIST) -> LIST:
    if len(items) < 2:
        return items
    low = [each for each in items[1:] if each < items[0]]
    return `ordered(low) + [items[0]];[*ordered(low), items[0]]` + ordered([each for each in items[1:] if each >= items[0]])""",
        "print(ordered($Ks + $Ks), ordered($ints)[0] ^ 1, ordered($strs)[-1].upper())",
    ),
    (
        """\
def tallied(items: LIST) -> DICT:
    counts`;: dict` = {}
    for each in items:
        counts[each] = counts.get(each, 0) + 1
    return counts""",
        "print(tallied($Ks + $Ks), tallied($strs).get($str, 0) + 1)",
    ),
    (
        "def inverted(table: DICT) -> DICT:\n    return {value: key for key, value in table.items()}",
        "print(inverted({$K: $str, $K: $str}), inverted({$int: $K}))",
    ),
    (
        "def swapped(pair: tuple) -> tuple:\n    `return pair[1], pair[0];return pair[::-1]`",
        "print(swapped(($T, $U)), swapped(($K, $int))[0])",
    ),
    (
        """\
def chunks(items: LIST, size: int) -> `list;list[list];list[list[Any]]`:
    done`;: list` = []
    for start in range(0, len(items), size):
        done.append(items[start : start + size])
    return done""",
        "print(chunks($Ts, $small + 1), chunks($Ks, 2)[0][0])",
    ),
    (
        """\
def rotate(items: LIST, turns: int) -> None:
    if turns > 0:
        items.append(items.pop(0))
        rotate(items, turns - 1)""",
        "#turned: @Ts = $Ts\nrotate(#turned, $small)\nrotate($ints, 1)\nprint(#turned)",
    ),
    (
        "def halves(items: LIST) -> `tuple;tuple[list, list]`:\n    return items[::2], items[1::2]",
        "#even, #odd = halves(`$Ts;$Ks`)\nprint(#even[0], #odd)",
    ),
)


def add_to(program: Program) -> None:
    program.define("from typing import Any")
    for definition, calls in program.dice.sample(FUNCTIONS, 3):
        spelt = definition.replace("LIST", "`list;list;list[Any]`").replace("DICT", "`dict;dict[Any, Any]`")
        program.define(fill(Scope(program), spelt))
        program.grammar.simple_statements.append((2, over_types(calls)))
