"""Generates typed Python programs from seeds.

A draft is well typed and ends by construction, but its values may overflow or grow. So the reference runs
drafts until one ends as its seed intends. Terrace has no part in that choice.
"""

from reference import Outcome, Unsuitable, run_reference

from .dice import Dice
from .faults import FAULTS
from .program import draft_program

RAISING_PERIOD = 40
MOST_DRAFTS = 2_000
FEWEST_OUTPUT_LINES = 8
# Any other exception shows a mistake in the generator.
ACCIDENTS = (None, "OverflowError", "ValueError", "ZeroDivisionError", "IndexError", "RuntimeError")


def generate(seed: int) -> tuple[str, Outcome]:
    """The program of a seed, and what it must do."""
    dice = Dice(seed)
    exception = dice.pick(list(FAULTS)) if (seed + 1) % RAISING_PERIOD == 0 else None
    for _ in range(MOST_DRAFTS):
        source = draft_program(dice, exception)
        try:
            outcome = run_reference(source)
        except Unsuitable:
            continue
        if outcome.exception not in (exception, *ACCIDENTS):
            raise RuntimeError(f"a draft for seed {seed} raises {outcome.exception}:\n{source}")
        if outcome.exception == exception and outcome.stdout.count("\n") >= FEWEST_OUTPUT_LINES:
            return source, outcome
    raise RuntimeError(f"no draft for seed {seed} ends as intended")
