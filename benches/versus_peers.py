"""Times each program natively against its C++ twin, and on the VM against CPython.

usage: ./dev bench programs, or python3 benches/versus_peers.py TERRACE CLANG++

CPython is the one that runs this script.
"""

import platform
import statistics
import sys
import tempfile
from pathlib import Path

from timing import PROGRAMS, best_in_turns, measure, print_row


def ratios(program: Path, terrace: str, clang: str, folder: Path) -> list[float]:
    ours, twin = folder / "ours", folder / "twin"
    our_build = measure([terrace, "build", "-O2", program, "-o", ours], b"")
    twin_build = measure([clang, "-O2", "-std=c++20", program.with_suffix(".cpp"), "-o", twin], b"")
    native, cpp = best_in_turns([[ours], [twin]], program, runs=3)
    vm, cpython = best_in_turns(
        [[terrace, "run", "--backend=vm", program], [sys.executable, program]], program, runs=1
    )
    return [
        native.seconds / cpp.seconds,
        our_build.seconds / twin_build.seconds,
        native.seconds / cpython.seconds,
        vm.seconds / cpython.seconds,
    ]


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(f"CPython {platform.python_version()}")
    print_row("program", "native / C++", "build / clang's", "native / CPython", "VM / CPython")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for program in PROGRAMS:
            rows.append(ratios(program, sys.argv[1], sys.argv[2], Path(folder)))
            print_row(program.stem, *(f"{ratio:.2f}" for ratio in rows[-1]))
    means = map(statistics.geometric_mean, zip(*rows, strict=True))
    print_row("geometric mean", *(f"{mean:.2f}" for mean in means))


if __name__ == "__main__":
    main()
