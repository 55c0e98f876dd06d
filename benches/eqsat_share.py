"""Shows how much of -O2's compile time `eqsat` takes on the conformance programs.

usage: ./dev bench eqsat, or python3 benches/eqsat_share.py target/release/terrace
"""

import re
import subprocess
import sys
from pathlib import Path

from timing import timed

PROGRAMS = Path(__file__).parent.parent / "lit-tests" / "conformance"
RUNS = 5


def measure(terrace: str, program: Path) -> tuple[float, float]:
    """The seconds that making an object file takes, and how many of them are the pass's."""
    command = [terrace, "build", str(program), "-O2", "--emit=obj", "-o", "-", "--mlir-timing"]
    whole, result = timed(command, stderr=subprocess.PIPE)
    report = result.stderr.decode()
    return whole, sum(map(float, re.findall(r"^ *([\d.]+) \(.*\)  eqsat$", report, re.MULTILINE)))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    times = [min(measure(sys.argv[1], program) for _ in range(RUNS)) for program in PROGRAMS.glob("*/*.py")]
    whole, own = map(sum, zip(*times, strict=True))
    most = max(part / total for total, part in times)
    print(
        f"eqsat takes {own / whole:.1%} of {whole:.2f} s on {len(times)} programs, and at most {most:.1%} of one"
    )


if __name__ == "__main__":
    main()
