"""Measures how much slower the programs are without each optimisation, as executables and on the VM.

usage: ./dev bench worth, or python3 benches/pass_worth.py TERRACE [--instructions] [PASS...]

With --instructions, valgrind counts those in place of the time. That is slow, but shows small differences.
"""

import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from timing import PROGRAMS, Command, best_in_turns, measure, print_row

PASSES = [
    "constant-globals",
    "definite-fields",
    "specialize-methods",
    "devirtualize",
    "inline",
    "fuse-objects",
    "heap-to-stack",
    "reuse-reads",
    "eqsat",
    "rare-paths",
    "vm-fuse-checks",
    "vm-fuse-divisions",
]

# Each program takes a size. On a busy machine, the quickest of many short runs varies less than that of a few long ones.
SIZES = {
    "bintrees": 13,
    "intarrays": 10,
    "interp": 3000,
    "mixins": 400,
    "nbody": 120_000,
    "pathfind": 10,
    "raytrace": 350,
    "scheduler": 1_200_000,
    "unions": 25,
    "wordcount": 8,
}


def slowdowns(commands: Sequence[Command], program: Path, runs: int) -> list[float]:
    """The time of each command after the first, against that."""
    sized = [[*command, str(SIZES[program.stem])] for command in commands]
    expected = subprocess.check_output(sized[0])
    with_all, *others = best_in_turns(sized, expected, runs)
    return [cost.seconds / with_all.seconds for cost in others]


def more_work(commands: Sequence[Command], program: Path) -> list[float]:
    """The same for the number of instructions."""
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
    counts = []
    for command in commands:
        run = subprocess.run(
            [*counter, *command, str(SIZES[program.stem])], check=True, capture_output=True, text=True
        )
        counts.append(int(re.findall(r"refs: +([\d,]+)", run.stderr)[0].replace(",", "")))
    return [count / counts[0] for count in counts[1:]]


def on_both(
    program: Path, terrace: str, passes: Sequence[str], folder: Path, counts: bool
) -> list[tuple[float, float]]:
    executables: list[Command] = []
    interpreted: list[Command] = []
    for number, flags in enumerate([[], *(["--disable-pass", name] for name in passes)]):
        executable, lowered = folder / str(number), folder / f"{number}.mlir"
        measure([terrace, "build", "-O2", *flags, program, "-o", executable], b"")
        measure([terrace, "opt", "--to", "vm", "-O2", *flags, program, "-o", lowered], b"")
        executables.append([executable])
        interpreted.append([terrace, "run", "--backend=vm", "-O0", lowered, "--"])
    if counts:
        return list(zip(more_work(executables, program), more_work(interpreted, program), strict=True))
    return list(zip(slowdowns(executables, program, 15), slowdowns(interpreted, program, 5), strict=True))


def summary(ratios: Sequence[float]) -> list[str]:
    worst, program = max(zip(ratios, PROGRAMS, strict=True))
    return [f"{statistics.geometric_mean(ratios):.2f}", f"{worst:.2f} ({program.stem})"]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    counts = sys.argv[2:3] == ["--instructions"]
    passes = sys.argv[2 + counts :] or PASSES
    with tempfile.TemporaryDirectory() as folder:
        by_program = [on_both(program, sys.argv[1], passes, Path(folder), counts) for program in PROGRAMS]
    print_row("without", "native", "at worst", "VM", "at worst")
    for name, pairs in zip(passes, zip(*by_program, strict=True), strict=True):
        native, vm = zip(*pairs, strict=True)
        print_row(f"`{name}`", *(["", ""] if name.startswith("vm-") else summary(native)), *summary(vm))


if __name__ == "__main__":
    main()
