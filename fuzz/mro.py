"""Compares CPython's method resolution orders with Terrace's. Flags after `--` go to `terrace run`."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from compare import Run, Terrace
from generator.orders import HEADER, Hierarchy, generate_hierarchy
from options import parse_options, parse_runs, seeded_parser
from reference import Outcome

HIERARCHIES_IN_A_PROGRAM = 50

Check = Callable[[list[Hierarchy]], str | None]


def wrong_order(terrace: Terrace, program: Path, run: Run, batch: list[Hierarchy]) -> str | None:
    """Runs the classes that CPython accepts."""
    lines = [line for each in batch for line in (*each.definitions(), *each.uses())]
    program.write_text("\n".join([*HEADER, *lines, ""]), encoding="utf-8")
    difference = terrace.difference(program, run, Outcome("".join(each.output() for each in batch), None))
    return difference and f"{run} differs: {difference}"


def wrong_refusal(terrace: Terrace, program: Path, batch: list[Hierarchy]) -> str | None:
    """There must be an error at each class that CPython refuses, and nowhere else."""
    lines, expected = [*HEADER], set()
    for each in batch:
        if each.refused:
            lines += each.definitions()
            expected.add(len(lines) + 1)
            lines += each.refused.definition()
    if not expected:
        return None
    program.write_text("\n".join([*lines, ""]), encoding="utf-8")
    try:
        result = terrace.execute("check", str(program))
    except subprocess.TimeoutExpired:
        return f"no end after {terrace.timeout:g} s"
    found = {int(line) for line in re.findall(r"^.*\.py:(\d+):\d+: error:", result.stderr, re.MULTILINE)}
    if result.returncode == 1 and found == expected:
        return None
    return f"expected errors at lines {sorted(expected)}, got {sorted(found)} and status {result.returncode}"


def failures(check: Check, batch: list[Hierarchy]) -> Iterator[str]:
    """Halves a batch that fails, to name the seeds at fault."""
    if (failure := check(batch)) is None:
        return
    if len(batch) == 1:
        yield f"seed {batch[0].seed}: {failure}"
        return
    middle = len(batch) // 2
    in_halves = [*failures(check, batch[:middle]), *failures(check, batch[middle:])]
    yield from in_halves or [f"seeds {batch[0].seed} to {batch[-1].seed}, only together: {failure}"]


def main() -> int:
    parser = seeded_parser(__doc__)
    parser.add_argument("--runs", type=parse_runs, default="vm:0,llvm:0", help="default: %(default)s")
    options = parse_options(parser, sys.argv[1:])
    if options.print is not None:
        shown = generate_hierarchy(options.print)
        refused = shown.refused.definition() if shown.refused else []
        print(*HEADER, *shown.definitions(), *refused, *shown.uses(), sep="\n")
        return 0
    terrace = Terrace(options.terrace, options.flags, options.timeout)
    hierarchies = [generate_hierarchy(options.seed + offset) for offset in range(options.count)]
    failure_count = 0
    with tempfile.TemporaryDirectory(prefix="terrace-mro-") as folder:
        program = Path(folder, "hierarchies.py")
        checks: list[Check] = [partial(wrong_order, terrace, program, run) for run in options.runs]
        checks.append(partial(wrong_refusal, terrace, program))
        for start in range(0, len(hierarchies), HIERARCHIES_IN_A_PROGRAM):
            for check in checks:
                for failure in failures(check, hierarchies[start : start + HIERARCHIES_IN_A_PROGRAM]):
                    failure_count += 1
                    print(failure, flush=True)
    orders = sum(len(each.orders) for each in hierarchies)
    refusals = sum(each.refused is not None for each in hierarchies)
    print(f"{len(hierarchies)} hierarchies, {orders} orders, {refusals} refusals, {failure_count} differ")
    return 1 if failure_count else 0


if __name__ == "__main__":
    sys.exit(main())
