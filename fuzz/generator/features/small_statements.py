"""`:=`, `del`, `assert` and slice objects."""

from ..scope import Program
from ..templates import over_types
from ..value_types import INT, STR, ListOf

SLICE = "slice(`$step;$int, $int;None, $step;$step, None, $step;None, None, $step;$int, $int, $step`)"

STATEMENTS = (
    "print((#seen := $T), $U, #seen)",
    "if (#seen := $int) $compare $int `and;or` $bool:\n    print(#seen)\nprint(#seen + 0)",
    "if $bool and (#seen := $T) is not None:\n    print(#seen)",
    "#left = list($Ks)\nwhile (#size := len(#left)) > $small:\n    print(#size, #left.pop())",
    "#all = $ints\nprint([#half for #each in #all if (#half := #each $divide $divisor) $compare $small], #half)",
    "#gone = $T\nprint(#gone)\ndel #gone\n#gone = $U\nprint(#gone)",
    "#items = list($Ts)\n?del #items[$step]`;, #items[0]`\nprint(#items)",
    "#table = {$K: $T, $K: $T}\n?del #table[$K]\nprint(#table)",
    "try:\n    assert `$bool;$int;$str``;, $str;, $K`\nexcept AssertionError as #failed:\n    print(repr(#failed))",
    "#maybe = $K if $bool else None\ntry:\n    assert #maybe is not None\n    print(#maybe < $K)\nexcept AssertionError:\n    print(#maybe)",
    f"#cut = {SLICE}\nprint(#cut, #cut.start, #cut.step, #cut.indices($small), $Ts[#cut], $str[#cut])",
    "#items = $Ks * 2\n?`del #items[slice($step, $step)];#items[slice($step, None, $step)] = $Ks`\nprint(#items)",
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    grammar.add_operations(STR, f"$str[{SLICE}]")
    grammar.add_operations(ListOf(INT), f"($ints[{SLICE}] or [$int])")
    grammar.simple_statements.append((9, over_types(*STATEMENTS)))
