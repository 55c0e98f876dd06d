"""Times a one-line program from source, on the VM and on the CPython that runs this script.

usage: ./dev bench start, or python3 benches/start_time.py TERRACE
"""

import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 200


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True).stdout
    elapsed = time.perf_counter() - start
    if output != b"Hello, world\n":
        sys.exit(f"{command[0]} printed {output!r}")
    return elapsed


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "hello.py")
        program.write_text('print("Hello, world")\n', encoding="utf-8")
        # `sys.executable` is the interpreter itself, and -S -I spare it the site's packages.
        commands = [
            [sys.argv[1], "run", "--backend=vm", str(program)],
            [sys.executable, "-S", "-I", str(program)],
        ]
        rounds = [[seconds(command) for command in commands] for _ in range(RUNS)]
    terrace, cpython = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"Terrace {terrace * 1000:.1f} ms, CPython {platform.python_version()} {cpython * 1000:.1f} ms,"
        f" ratio {terrace / cpython:.2f}"
    )


if __name__ == "__main__":
    main()
