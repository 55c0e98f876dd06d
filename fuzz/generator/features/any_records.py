"""Records of type `dict[str, Any]`, whose values are used without narrowing."""

from ..scope import Program
from ..templates import hole, over_types, printable_type
from ..value_types import FLOAT, INT, STR, Custom, ListOf, Type

DEFINITIONS = """\
from typing import Any
def record({parameters}) -> dict[str, Any]:
    return {{{entries}}}
def padded(text: str, width: int) -> str:
    return text.rjust(width % 7)"""

STATEMENTS = (
    'print($record["n"] `+;-;*;//;%;&;<;==` $divisor, $float `+;*;<` $record["`n;x`"])',
    'print($record["s"].`upper();split();find($str);startswith($str);replace($str, $str)`)',
    'print($record["`s;xs`"][`1:;::-1;:$step`], len($record["`s;xs`"]), $record["xs"][0])',
    'for #each in $record["`xs;s`"]:\n    print(#each, #each * 2)',
    'print(sorted($record["xs"]), $extreme($record["xs"]), $int $in $record["xs"])',
    '#entry = $record\n#entry["n"] $add= $small\n#entry["s"] += $str\nprint(#entry)',
    '#entry = $record\nif len(#entry["xs"]) < 6:\n    #entry["xs"].append($int)\nprint(#entry)',
    'print(sorted([$record, $record], key=lambda entry: entry["`n;s;xs`"]))',
    "#entry = $record\nprint(f\"{#entry['n']:>5} {#entry['x']:.2f} {#entry['s']!r} {#entry['other']}\")",
    'print($record["other"], $record.get("`n;s;absent`"), "yes" if $record["`n;s;x;other`"] else "no")',
    '#typed: int = $record["n"]\nprint(#typed $bitwise $int, abs($record["x"]), -$record["x"])',
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    fields: list[tuple[str, Type]] = [("n", INT), ("s", STR), ("x", FLOAT), ("xs", ListOf(INT))]
    fields = program.dice.sample([*fields, ("other", printable_type(program))], 5)
    program.define(
        DEFINITIONS.format(
            parameters=", ".join(f"{name}: {held}" for name, held in fields),
            entries=", ".join(f'"{name}": {name}' for name, _ in fields),
        )
    )
    made = f"record({', '.join(hole(program, held) for _, held in fields)})"
    # No field or early global is a record, as `other` may be an object.
    grammar.holes["record"] = record = Custom("dict[str, Any]", (made,), patterns=("dict()",))
    program.global_types.append(record)
    grammar.parameter_types.append(record)
    uses = (
        'print(padded($record["s"], $record["n"]), $record["`n;x`"] $compare $record["n"])',
        'print(int($record["n"]) $add $small, str($record["s"]) + $str, list(range($record["n"] % 4)))',
    )
    grammar.simple_statements.append((9, over_types(*STATEMENTS, *uses)))
