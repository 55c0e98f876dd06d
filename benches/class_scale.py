"""Times the lowering of a program of 5,000 classes to the `mem` level, and of programs half and twice as large.

usage: ./dev bench classes, or python3 benches/class_scale.py TERRACE
"""

import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from generated_classes import CLASSES_PER_MODULE, modules
from timing import on_cpython, timed

MODULE_COUNTS = [100, 200, 400]
RUNS = 3


def seconds(terrace: str, program: Path) -> float:
    return timed([terrace, "opt", "--to", "mem", program], stdout=subprocess.DEVNULL)[0]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    terrace = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        programs = [modules(count, Path(folder, str(count))) for count in MODULE_COUNTS]
        printed = subprocess.check_output([terrace, "run", "--backend=vm", "-O0", programs[1]])
        if printed != on_cpython(programs[1]):
            sys.exit("the program prints something else than on CPython")
        rounds = [[seconds(terrace, program) for program in programs] for _ in range(RUNS)]
    best = list(map(min, zip(*rounds, strict=True)))
    for count, elapsed in zip(MODULE_COUNTS, best, strict=True):
        print(f"{count} modules, {count * CLASSES_PER_MODULE} classes: {elapsed:.2f} s")
    print("doubling costs", " and ".join(f"{after / before:.2f}" for before, after in pairwise(best)))


if __name__ == "__main__":
    main()
