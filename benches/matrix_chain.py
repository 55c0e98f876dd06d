"""Times a skewed chain of matrix products as it is written, and as `eqsat` orders it.

usage: ./dev bench matrix, or python3 benches/matrix_chain.py target/debug/matrix

The argument is the command of examples/matrix. Only the executables that it builds are timed, so a debug
build will do.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from timing import timed

SIDE = 1000
RUNS = 5
SQUARE = f"!matrix.mat<{SIDE}, {SIDE}>"
COLUMN = f"!matrix.mat<{SIDE}, 1>"

PROGRAM = f"""
func.func @main() {{
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %a = matrix.random %one : {SQUARE}
  %b = matrix.random %two : {SQUARE}
  %v = matrix.random %one : {COLUMN}
  %ab = matrix.product %a, %b : {SQUARE}
  %aba = matrix.product %ab, %a : {SQUARE}
  %abab = matrix.product %aba, %b : {SQUARE}
  %result = matrix.product %abab, %v : {COLUMN}
  matrix.print %result
  return
}}
"""


def measure(command: str, source: Path, flags: list[str]) -> tuple[float, bytes]:
    """The shortest time that the whole program takes, and its output."""
    program = source.with_suffix("")
    subprocess.run([command, "build", source, "-O2", "-o", program, *flags], check=True)
    runs = [timed([program]) for _ in range(RUNS)]
    return min((seconds, result.stdout) for seconds, result in runs)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "chain.mlir")
        source.write_text(PROGRAM)
        slow, expected = measure(sys.argv[1], source, ["--disable-pass=eqsat"])
        fast, found = measure(sys.argv[1], source, [])
    if found != expected:
        sys.exit("the two programs print different matrices")
    print(f"as written {slow * 1000:.1f} ms, reordered {fast * 1000:.1f} ms: {slow / fast:.0f} times faster")


if __name__ == "__main__":
    main()
