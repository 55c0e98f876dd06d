"""The methods of `str`, on text outside ASCII. Each character is the same in Unicode 14 and 15."""

from ..scope import Program, Scope
from ..templates import over_types
from ..value_types import BOOL, INT, STR, ListOf

PIECES = (
    *"aZ1_ ,éÉßǅǆİıΣςσŉﬁ日😀²٣½Ⅷ",
    "ΟΣ",
    "\\u0301",
    "\\u00a0",
    "\\u2003",
    "\\u2028",
    "\\x85",
    "\\t",
    "\\n",
    "\\r\\n",
)

STATEMENTS = (
    "print($text.`split;rsplit`(`;None, $small;$piece;$piece, $small;maxsplit=1`))",
    "print($text.`partition;rpartition`($piece), $text.splitlines(`;True`))",
    "?print($text.`index;rindex`($piece`;, $step;, $step, $step`))",
    "print(ascii($text.`upper;lower;title;capitalize;swapcase;casefold`()), [$text])",
    "print(sorted($text), $text[$step:], $text[::$step])",
    "?print(`int;float`($piece + `$piece;str($small)`))",
)


def text(scope: Scope, most: int) -> str:
    return '"' + "".join(scope.dice.pick(PIECES) for _ in range(scope.dice.between(1, most))) + '"'


def add_to(program: Program) -> None:
    grammar = program.grammar
    grammar.makers.update(text=lambda scope: text(scope, 8), piece=lambda scope: text(scope, 1))
    grammar.add_operations(
        STR,
        *["$text", "`$str;$text`.`upper;lower;title;capitalize;swapcase;casefold`()"] * 3,
        "`$str;$text`.`strip;lstrip;rstrip`(`;$text;$str`)",
        '`$str;$text`.`center;ljust;rjust`($int % 12`;, "é";, "😀"`)',
        "`$str;$text`.replace(`$piece;$str`, $str`;, $small`)",
        "`$str;$text`.`removeprefix;removesuffix`(`$piece;$str`)",
        "`$str;$text`.`zfill;expandtabs`($int % 9)",
    )
    grammar.add_operations(
        INT, *["`$str;$text`.`find;rfind;count`(`$piece;$str``;, $step;, $step, $step`)"] * 3
    )
    tests = "`isalpha;isalnum;isdigit;isdecimal;isnumeric;isspace;isupper;islower;istitle;isascii;isprintable;isidentifier`"
    grammar.add_operations(
        BOOL, *[f"`$str;$text;$piece`.{tests}()"] * 4, "$text.`startswith;endswith`(($piece, $str)`;, $step`)"
    )
    grammar.add_operations(ListOf(STR), "`$str;$text`.`split;rsplit`($piece)")
    grammar.simple_statements.append((7, over_types(*STATEMENTS)))
