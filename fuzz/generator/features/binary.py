"""`bytes`, `bytearray`, encodings, and ints as bytes."""

from ..scope import Program, Scope
from ..templates import over_types, sequence_of
from ..value_types import BOOL, INT, NONE, STR, Custom, ListOf, UnionOf

PIECES = (*"aabZ1 ,'", "\\x00", "\\n", "\\x7f", "\\x80", "\\xff", "\\xc3\\xa9", "\\xe6\\x97", "\\\\")
BYTES = Custom(
    "bytes",
    ("$octets", "$octets", "$str.encode()", "bytes([$int % 256, $small])"),
    patterns=('b"a"', 'b""', "bytes()"),
)
BUFFER = Custom(
    "bytearray",
    ("bytearray($octets)", "bytearray($small)", 'bytearray($str, "utf-8")'),
    patterns=('b""', "bytearray()"),
)
ENCODING = '"`utf-8;utf-8;ascii;latin-1;utf-16;utf-16-be;utf-32-le`"`;, "ignore";, "replace";, errors="backslashreplace"`'
ORDER = '"`big;little`"`;, signed=True`'
EITHER = "`$bytes;$buffer`"

STATEMENTS = (
    f"?print($str.encode({ENCODING}))",
    f"?print(ascii({EITHER}.decode({ENCODING})))",
    f"?print({EITHER}[$step], $bytes.index(`$octets;$int % 256`))",
    f"print({EITHER}.`split;rsplit`(`;$octets;$octets, 1`), {EITHER}.`partition;rpartition`($octets))",
    f"print(list({EITHER}), sorted([$bytes, $bytes]), {{$bytes: $int, $bytes: $int}})",
    f"#number = $int\ntry:\n    print(#number.to_bytes(`1;2;4;8;9`, {ORDER}))\nexcept OverflowError as #wide:\n    print(#wide)",
)
CHANGES = (
    "?#data.append($int % 300)",
    "#data.extend(`$bytes;[$small, 200]`)",
    "#data.insert($step, $int % 256)",
    "?print(#data.pop(`;$step`))",
    "?#data[$step] = $int % 256",
    "?#data.remove(`97;$small`)",
    "#data[$step:$step] = $bytes",
    "del #data[`$step:;::$step;:$small`]",
    "#data `+= $bytes;*= $small`",
    "#data.reverse()",
)


def octets(scope: Scope) -> str:
    return 'b"' + "".join(scope.dice.pick(PIECES) for _ in range(scope.dice.between(1, 4))) + '"'


def add_to(program: Program) -> None:
    grammar = program.grammar
    grammar.makers["octets"] = octets
    grammar.holes.update(bytes=BYTES, buffer=BUFFER)
    program.add_type(BYTES, ListOf(BYTES), UnionOf((BYTES, NONE)))
    program.add_type(BUFFER)
    for added, own in ((BYTES, "$bytes"), (BUFFER, "$buffer")):
        grammar.add_operations(
            added,
            f"({own} + {EITHER})",
            f"({own} * $small)",
            f"{own}[`$step:;:$step;::$step`]",
            f"{own}.`upper;lower;title;swapcase;strip;rstrip`()",
            f"{own}.replace($bytes, $bytes)",
            f"{own}.join([$bytes, $bytes])",
            f"{own}.`center;ljust;zfill`($int % 9)",
            f"{added}({EITHER})",
            f"{added}.fromhex({EITHER}.hex())",
        )
    grammar.add_operations(
        INT,
        f"len({EITHER})",
        f"{EITHER}.`find;rfind;count`($bytes)",
        f"int.from_bytes({EITHER}[:7], {ORDER})",
    )
    grammar.add_operations(
        BOOL,
        f"({EITHER} $compare {EITHER})",
        f"(`$bytes;$int % 256` $in {EITHER})",
        f"{EITHER}.`startswith;endswith`($bytes)",
        f"{EITHER}.`isalpha;isdigit;isascii;islower`()",
    )
    grammar.add_operations(
        STR, f'{EITHER}.hex(`;":"`)', f'{EITHER}.decode("utf-8", "replace")', f"repr({EITHER})"
    )
    grammar.simple_statements += [
        (5, over_types(*STATEMENTS)),
        (2, sequence_of("#data = $buffer", CHANGES, "print(#data)")),
    ]
