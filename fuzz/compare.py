"""Runs one program with Terrace, and says how the result differs from the reference's."""

import resource
import subprocess
import tempfile
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from reference import Outcome

LARGEST_OUTPUT = 32 << 20


@dataclass(frozen=True)
class Run:
    backend: str
    level: int

    def __str__(self) -> str:
        return f"{self.backend}:{self.level}"


@dataclass(frozen=True)
class Terrace:
    path: str
    flags: tuple[str, ...]
    timeout: float

    def execute(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            status = subprocess.run(
                [self.path, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                timeout=self.timeout,
                preexec_fn=limit_files,
            ).returncode
            stdout.seek(0)
            stderr.seek(0)
            output, errors = (file.read().decode(errors="replace") for file in (stdout, stderr))
        return subprocess.CompletedProcess(arguments, status, output, errors)

    def refusal(self, program: Path) -> str | None:
        """The front end's first error. A crash or a timeout is no refusal."""
        try:
            result = self.execute("check", str(program))
        except subprocess.TimeoutExpired:
            return None
        return result.stderr.partition("\n")[0] if result.returncode == 1 else None

    def difference(self, program: Path, run: Run, expected: Outcome) -> str | None:
        try:
            result = self.execute(
                "run", str(program), f"--backend={run.backend}", f"-O{run.level}", *self.flags
            )
        except subprocess.TimeoutExpired:
            return f"no end after {self.timeout:g} s"
        found = [ending_difference(expected, result), output_difference(expected.stdout, result.stdout)]
        return "; ".join(filter(None, found)) or None


def limit_files() -> None:
    """Wrong code may print for ever, or dump core."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_OUTPUT, LARGEST_OUTPUT))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def ending_difference(expected: Outcome, result: subprocess.CompletedProcess[str]) -> str | None:
    status, errors = result.returncode, result.stderr.strip().splitlines() or [""]
    if expected.exception is None and status == 0 and not result.stderr:
        return None
    if status == 1 and errors[-1].partition(":")[0] == expected.exception:
        return None
    ending = f"signal {-status}" if status < 0 else f"exit status {status}"
    message = errors[-1] if errors[0].startswith("Traceback") else errors[0]
    return f"expected {expected.exception or 'a normal end'}, got {ending} {message!r}"


def output_difference(expected: str, actual: str) -> str | None:
    pairs = zip_longest(expected.splitlines(keepends=True), actual.splitlines(keepends=True), fillvalue="")
    for number, (wanted, got) in enumerate(pairs, start=1):
        if wanted != got:
            return f"output line {number}: expected {wanted!r}, got {got[: len(wanted) + 200]!r}"
    return None
