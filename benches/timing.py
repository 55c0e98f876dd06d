"""Runs the programs in benches/programs, checks what they print, and measures them."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))

Command = Sequence[str | Path]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float


def timed(
    command: Command, stdout: int = subprocess.PIPE, stderr: int | None = None, check: bool = True
) -> tuple[float, subprocess.CompletedProcess[bytes]]:
    """The seconds that a command takes, and how it ends."""
    start = time.perf_counter()
    result = subprocess.run(command, stdout=stdout, stderr=stderr, check=check)
    return time.perf_counter() - start, result


def on_cpython(program: Path) -> bytes:
    return subprocess.check_output([sys.executable, program])


def measure(command: Command, expected: bytes) -> Cost:
    # The peak of a process counts that of the one that started it, so a small one has to: GNU time.
    with tempfile.NamedTemporaryFile("r") as peak:
        seconds, result = timed(["time", "-f", "%M", "-o", peak.name, *command], check=False)
        if result.returncode or result.stdout != expected:
            sys.exit(f"{' '.join(map(str, command))}: wrong output, or a status other than 0")
        return Cost(seconds, int(peak.read()) / 1024)


def output_of(program: Path) -> bytes:
    return program.with_suffix(".out").read_bytes()


def best_in_turns(commands: Sequence[Command], expected: bytes, runs: int) -> list[Cost]:
    """The quickest run of each command."""
    rounds = [[measure(command, expected) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_ratios(
    headings: Sequence[str],
    ratios: Callable[[Path, Path], Sequence[float | None]],
    programs: Sequence[Path] = PROGRAMS,
) -> None:
    """A row for each program, from the program and a folder to work in, and then their geometric means."""
    print_row("program", *headings)
    rows = []
    for program in programs:
        with tempfile.TemporaryDirectory() as folder:
            rows.append(ratios(program, Path(folder)))
        print_row(program.stem, *("" if ratio is None else f"{ratio:.2f}" for ratio in rows[-1]))
    columns = ([ratio for ratio in column if ratio is not None] for column in zip(*rows, strict=True))
    print_row(
        "geometric mean", *(f"{statistics.geometric_mean(known):.2f}" if known else "" for known in columns)
    )
