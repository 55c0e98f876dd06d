"""Operators and built-ins, as templates by result type. To cover another, add a row.

A hole `$name` takes an expression of a type in `TYPED_HOLES`, or a word of `WORD_HOLES`. Between backticks are
choices, separated by semicolons.
"""

from .value_types import BOOL, FLOAT, INT, STR, ListOf, SetOf, Type, UnionOf

TYPED_HOLES: dict[str, Type] = {
    "int": INT,
    "float": FLOAT,
    "bool": BOOL,
    "str": STR,
    "number": UnionOf((INT, FLOAT)),
    "ints": ListOf(INT),
    "strs": ListOf(STR),
}

WORD_HOLES: dict[str, tuple[str, ...]] = {
    "compare": ("<", "<=", "==", "!=", ">", ">="),
    "in": ("in", "not in"),
    "logic": ("and", "or"),
    "bitwise": ("&", "|", "^"),
    "add": ("+", "-"),
    "divide": ("//", "%"),
    "extreme": ("min", "max"),
    "divisor": ("1", "-1", "2", "-2", "3", "-3", "4", "7", "8", "-8", "10", "1024", "1000003"),
    "shift": ("0", "1", "2", "5", "31", "32", "62", "63", "64", "70"),
    "small": ("0", "1", "2", "3"),
    "step": ("1", "2", "3", "5", "-1", "-2", "-3", "-7"),
}

OPERATIONS: dict[Type, tuple[str, ...]] = {
    INT: (
        *["($int $add $int)"] * 5,
        *["($int $bitwise $int)", "($int $divide $divisor)", "tick()"] * 2,
        "($int * $int)",
        "($int * $divisor)",
        "($int $divide ($int or $divisor))",
        "($int << $small)",
        "($int >> $shift)",
        "($int >> ($int & 63))",
        "(($int % 7) ** $small)",
        "($int $logic $int)",
        "(-$int)",
        "(~$int)",
        "abs($int)",
        "$extreme($int, $int)",
        "$extreme($ints)",
        "sum($ints)",
        "len($ints)",
        "len($str)",
        "int($bool)",
        "int($float % 100.0)",
        "$str.find($str)",
        'ord(($str + "q")[0])',
        "$ints.count($int)",
    ),
    FLOAT: (
        *["($float $add $float)"] * 2,
        "($float * $number)",
        "($int $add $float)",
        "($number / ($int or $divisor))",
        "($float / ($float or 0.5))",
        "($float $divide ($float or -1.5))",
        "($float $logic $float)",
        "(-$float)",
        "abs($float)",
        "float($number)",
        "$extreme($float, $float)",
    ),
    BOOL: (
        *["($int $compare $int)", "($bool $logic $bool)"] * 3,
        "($bool $logic noted($bool))",
        "(noted($bool) $logic $bool)",
        "($int $compare $int $compare $int)",
        "($int % 2 == 0)",
        "($number $compare $number)",
        "($float $compare $float)",
        "($str $compare $str)",
        "($ints $compare $ints)",
        "(($int, $str) $compare ($int, $str))",
        "($bool $bitwise $bool)",
        "(not $bool)",
        "bool($number)",
        "($int $in $ints)",
        "($int $in range($small, 9, $step))",
        "($str $in $str)",
        "$str.startswith($str)",
        "$str.endswith($str)",
        "any($ints)",
        "all($strs)",
    ),
    STR: (
        *["($str + $str)"] * 3,
        "($str * $small)",
        "($str $logic $str)",
        '($str + "z")[-1]',
        "str($number)",
        "repr($str)",
        "chr(97 + $int % 26)",
        "$str.join($strs)",
        "$str.ljust($small)",
        "$str.rjust($small)",
        "$extreme($str, $str)",
    ),
    UnionOf((INT, FLOAT)): ("($number $add $number)", "($number * $number)", "(-$number)", "abs($number)"),
    ListOf(INT): ("($ints + $ints)", "$ints.copy()", "list($ints)", "([$int] * 2)"),
    ListOf(STR): ("($strs + $strs)", 'list($str + "k")'),
}

# The right sides of augmented assignments.
UPDATES: dict[Type, tuple[str, ...]] = {
    INT: ("+= $int", "+= $int", "-= $int", "*= $step", "$divide= $divisor", "$bitwise= $int", ">>= $small"),
    FLOAT: ("$add= $float", "*= $number", "/= $divisor"),
    BOOL: ("$bitwise= $bool",),
    STR: ("+= $str",),
    ListOf(INT): ("+= [$int]",),
    SetOf(INT): ("$bitwise= {$int, $small}", "-= {$small}"),
}

# What the templates call. Both have effects, so they show the order of evaluation.
PRELUDE = """\
from __future__ import annotations
from collections.abc import Callable, Generator
ticks = 0
def tick() -> int:
    global ticks
    ticks += 1
    return ticks
def noted(value: bool) -> bool:
    print("noted", tick(), value)
    return value"""
