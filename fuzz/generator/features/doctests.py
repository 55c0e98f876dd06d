"""Docstrings whose examples pass or fail. Only the counts are printed, as reports name the file."""

from ast import literal_eval

from ..dice import Dice
from ..literals import literal
from ..scope import Program
from ..simple_statements import from_templates
from ..statements import indented
from ..value_types import BOOL, FLOAT, INT, STR

RUNNER = """\
import contextlib
import doctest
import io
def run_doctests() -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        results = doctest.testmod(verbose=False)
    print(results.failed, results.attempted)"""


def example(dice: Dice, name: str, value: object) -> list[str]:
    count = dice.between(1, 3)
    call, result = f"{name}({count})", [value] * count
    source, output = dice.pick(
        [
            ([f">>> {call}"], [repr(result)]),
            ([f">>> {call}[0]"], [repr(value)]),
            ([f">>> kept = {call}", ">>> len(kept), kept[-1]"], [repr((count, value))]),
            ([f">>> for each in {call}:", "...     print([each])"], [repr([value])] * count),
            ([f">>> {call}  # doctest: +ELLIPSIS"], [f"[{value!r}...]"]),
            ([f">>> {call}  # doctest: +NORMALIZE_WHITESPACE"], repr(result).split(" ")),
            (
                [f">>> {call}[5]"],
                ["Traceback (most recent call last):", "IndexError: list index out of range"],
            ),
        ]
    )
    if dice.chance(0.3):
        output = dice.pick([output[:-1], [*output, "extra"], [line.upper() for line in output]])
    return source + output


def add_to(program: Program) -> None:
    dice = program.dice
    for _ in range(dice.between(1, 3)):
        name, scalar = program.fresh_name("documented"), dice.pick([INT, FLOAT, STR, BOOL])
        text = literal(dice, scalar)
        examples = [
            line for _ in range(dice.between(1, 4)) for line in example(dice, name, literal_eval(text))
        ]
        body = ['r"""', *examples, '"""', f"return [{text}] * count"]
        program.define("\n".join([f"def {name}(count: int) -> list[{scalar}]:", *indented(body)]))
    program.define(RUNNER)
    program.grammar.simple_statements.append((2, from_templates("run_doctests()")))
