"""Subclasses of `list` and `dict`. Terrace refuses overrides of their methods, but for `__repr__`."""

from ..scope import Program
from ..statements import indented
from ..templates import KEY_TYPES, choose_types, sequence_of, with_types

# The first of each is always defined.
LIST_METHODS = (
    'def push(self, item: @T) -> None:\n    print("push", len(self))\n    super().append(item)',
    'def __repr__(self) -> str:\n    return f"Stack({list(self)})"',
    "def __init__(self, items: @Ts) -> None:\n    super().__init__(reversed(items))",
)
DICT_METHODS = (
    "def first(self) -> @K | None:\n    return min(self) if self else None",
    'def __repr__(self) -> str:\n    return f"Table({list(self.items())})"',
    'def __missing__(self, key: @K) -> @T:\n    print("missing", key)\n    raise KeyError(key)',
)
STACK = (
    "#stack.`append;push`($T)",
    "#stack.extend($Ts)",
    "#stack += $Ts",
    "?print(#stack.pop(), #stack[$step])",
    "print(len(#stack), #stack[1:], #stack + $Ts, type(#stack.copy()).__name__)",
    "#plain: @Ts = #stack\n#plain.append($T)\nprint(#plain, isinstance(#plain, Stack))",
)
TABLE = (
    "#table[$K] = $T",
    "#table.update({$K: $T})",
    "print(#table.setdefault($K, $T), #table.get($K))",
    "?print(#table.first(), #table[$K])",
    "#plain: dict[@K, @T] = #table\n#plain[$K] = $T\nprint(list(#plain.items()))",
)


def add_to(program: Program) -> None:
    dice, types = program.dice, choose_types(program)
    # The bases are evaluated before the program's classes exist.
    types["T"] = dice.pick(KEY_TYPES)
    for header, methods in (("Stack(@Ts)", LIST_METHODS), ("Table(dict[@K, @T])", DICT_METHODS)):
        body = "\n".join([methods[0], *dice.sample(methods[1:], dice.between(0, 2))]).splitlines()
        program.define(with_types(program, "\n".join([f"class {header}:", *indented(body)]), types))
    program.grammar.simple_statements += [
        (3, sequence_of("#stack = Stack($Ts)", STACK, "print(#stack)", types)),
        (3, sequence_of("#table = Table(`;{$K: $T}`)", TABLE, "print(#table)", types)),
    ]
