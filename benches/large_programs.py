"""Times generated programs of 10,000 and 100,000 lines to the VM, and a build on one core against all of them.

usage: ./dev bench large, or python3 benches/large_programs.py TERRACE
"""

import os
import sys
import tempfile
from pathlib import Path

from generated_program import program
from start_time import to_first_step
from timing import best_in_turns, measure, on_cpython

RUNS = 3


def written(lines: int, folder: str) -> Path:
    path = Path(folder, f"lines_{lines}.py")
    path.write_text(program(lines), encoding="utf-8")
    return path


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    terrace = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        sources, executable = [written(10_000, folder), written(100_000, folder)], Path(folder, "built")
        for source in sources:
            measure([terrace, "run", "--backend=vm", source], on_cpython(source))
        rounds = [[to_first_step(terrace, source) for source in sources] for _ in range(RUNS)]
        short, long = map(min, zip(*rounds, strict=True))
        print(f"to the VM: 10,000 lines {short:.2f} s, 100,000 lines {long:.2f} s, ratio {long / short:.1f}")
        build: list[str | Path] = [terrace, "build", "-O2", sources[0], "-o", executable]
        alone, together = best_in_turns([[*build, "--mlir-disable-threading"], build], b"", RUNS)
        measure([executable], on_cpython(sources[0]))
    print(
        f"building 10,000 lines: one core {alone.seconds:.1f} s, {os.cpu_count()} cores {together.seconds:.1f} s,"
        f" ratio {together.seconds / alone.seconds:.2f}"
    )


if __name__ == "__main__":
    main()
