"""Times each program, and its build, against its C++ twin.

usage: ./dev bench programs, or python3 benches/versus_cpp.py TERRACE CLANG++
"""

import sys
from pathlib import Path

from timing import best_in_turns, output_of, print_ratios


def ratios(program: Path, folder: Path) -> list[float]:
    _, terrace, clang = sys.argv
    ours, twin = folder / "ours", folder / "twin"
    our_build, twin_build = best_in_turns(
        [
            [terrace, "build", "-O2", program, "-o", ours],
            [clang, "-O2", "-std=c++20", program.with_suffix(".cpp"), "-o", twin],
        ],
        b"",
        runs=2,
    )
    native, cpp = best_in_turns([[ours], [twin]], output_of(program), runs=9)
    return [native.seconds / cpp.seconds, our_build.seconds / twin_build.seconds]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print_ratios(["native / C++", "build / clang's"], ratios)
