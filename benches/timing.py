"""Runs the programs in benches/programs, checks what they print, and measures them."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))

Command = Sequence[str | Path]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float


def measure(command: Command, expected: bytes) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status or output != expected:
        sys.exit(f"{' '.join(map(str, command))}: wrong output, or a status other than 0")
    return Cost(seconds, usage.ru_maxrss / 1024)


def best_in_turns(commands: Sequence[Command], program: Path, runs: int) -> list[Cost]:
    """The quickest run of each command, all of which must print what `program` does."""
    expected = program.with_suffix(".out").read_bytes()
    rounds = [[measure(command, expected) for command in commands] for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
