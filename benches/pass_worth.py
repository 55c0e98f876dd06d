"""Measures how much slower the programs are, as executables, without each optimisation.

usage: ./dev bench worth, or python3 benches/pass_worth.py TERRACE
"""

import statistics
import sys
import tempfile
from pathlib import Path

from timing import PROGRAMS, best_in_turns, measure, print_row

PASSES = [
    "constant-globals",
    "definite-fields",
    "specialize-methods",
    "devirtualize",
    "inline",
    "fuse-objects",
    "heap-to-stack",
]


def slowdowns(program: Path, terrace: str, folder: Path) -> list[float]:
    choices = [[], *(["--disable-pass", name] for name in PASSES)]
    executables = [folder / str(number) for number in range(len(choices))]
    for flags, executable in zip(choices, executables, strict=True):
        measure([terrace, "build", "-O2", *flags, program, "-o", executable], b"")
    with_all, *others = best_in_turns([[executable] for executable in executables], program, runs=3)
    return [cost.seconds / with_all.seconds for cost in others]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        by_program = [slowdowns(program, sys.argv[1], Path(folder)) for program in PROGRAMS]
    print_row("without", "geometric mean", "at worst")
    for name, ratios in zip(PASSES, zip(*by_program, strict=True), strict=True):
        worst, program = max(zip(ratios, PROGRAMS, strict=True))
        print_row(f"`{name}`", f"{statistics.geometric_mean(ratios):.2f}", f"{worst:.2f} ({program.stem})")


if __name__ == "__main__":
    main()
