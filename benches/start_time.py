"""Times each program from its source to its first step on the VM, and a one-line program against CPython.

usage: ./dev bench start, or python3 benches/start_time.py TERRACE

CPython is the one that runs this script.
"""

import platform
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import PROGRAMS, Command, print_row, timed

RUNS = 41


def seconds(command: Command, last_words: bytes) -> float:
    elapsed, result = timed(command, stderr=subprocess.STDOUT, check=False)
    if not result.stdout.endswith(last_words):
        sys.exit(f"{command[0]} printed {result.stdout!r}")
    return elapsed


def to_first_step(terrace: str, program: Path) -> float:
    """This includes the end of the process, as that is all that can be seen from outside."""
    return seconds([terrace, "run", "--max-steps=0", program], b"the limit of 0 steps was reached\n")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    terrace = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        hello = Path(folder, "hello.py")
        hello.write_text('print("Hello, world")\n', encoding="utf-8")
        # `sys.executable` is the interpreter itself, and -S -I spare it the site's packages.
        greetings: list[Command] = [
            [sys.executable, "-S", "-I", hello],
            [terrace, "run", "--backend=vm", hello],
        ]
        rounds = [
            [seconds(command, b"Hello, world\n") for command in greetings]
            + [to_first_step(terrace, program) for program in PROGRAMS]
            for _ in range(RUNS)
        ]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    names = [
        f"one line, on CPython {platform.python_version()}",
        "one line",
        *(each.stem for each in PROGRAMS),
    ]
    print_row("program", "time", "against the first")
    for name, median in zip(names, medians, strict=True):
        print_row(name, f"{median * 1000:.0f} ms", f"{median / medians[0]:.1f}")


if __name__ == "__main__":
    main()
