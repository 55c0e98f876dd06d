"""Compares CPython with Terrace's back ends on random programs. Flags after `--` go to `terrace run`."""

import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from enum import Enum
from functools import partial
from pathlib import Path

from compare import Run, Terrace
from generator import generate
from options import parse_options, parse_runs, positive, seeded_parser

LEAST_NORMAL_PERCENT = 95


class Verdict(Enum):
    NORMAL = "finished normally"
    RAISED = "raised"
    REFUSED = "refused by the compiler"
    DIFFERS = "differ"


def default_runs(seed: int) -> list[Run]:
    occasional = {0: [Run("llvm", 0)], 2: [Run("vm", 1)]}
    return [Run("vm", 0), Run("vm", 2), Run("llvm", 2), *occasional.get(seed % 4, [])]


def judge(
    terrace: Terrace, runs: list[Run] | None, keep: Path | None, seed: int
) -> tuple[Verdict, list[str]]:
    """The verdict on one seed, and the lines to report."""
    source, expected = generate(seed)
    with tempfile.TemporaryDirectory(prefix="terrace-fuzz-") as folder:
        program = Path(folder, f"seed_{seed}.py")
        program.write_text(source, encoding="utf-8")
        report = [
            f"seed {seed}: {run} differs: {difference}"
            for run in runs or default_runs(seed)
            if (difference := terrace.difference(program, run, expected))
        ]
        if not report:
            return Verdict.RAISED if expected.exception else Verdict.NORMAL, []
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            shutil.copy(program, keep)
            (keep / f"seed_{seed}.out").write_text(expected.stdout, encoding="utf-8")
        if refusal := terrace.refusal(program):
            return Verdict.REFUSED, [f"seed {seed}: refused: {refusal.removeprefix(folder + '/')}"]
        return Verdict.DIFFERS, report


def main() -> int:
    parser = seeded_parser(__doc__)
    add = parser.add_argument
    add("--jobs", metavar="N", type=positive, default=1, help="programs at a time (default: %(default)s)")
    add("--runs", type=parse_runs, help="default: vm:0,vm:2,llvm:2, and llvm:0 or vm:1 for even seeds")
    add("--keep", metavar="DIR", type=Path, help="save each failing program and its expected output here")
    options = parse_options(parser, sys.argv[1:])
    if options.print is not None:
        print(generate(options.print)[0], end="")
        return 0
    terrace = Terrace(options.terrace, options.flags, options.timeout)
    seeds = range(options.seed, options.seed + options.count)
    counts: Counter[Verdict] = Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for verdict, report in pool.map(partial(judge, terrace, options.runs, options.keep), seeds):
            counts[verdict] += 1
            for line in report:
                print(line, flush=True)
    print(f"{len(seeds)} programs", *(f"{counts[verdict]} {verdict.value}" for verdict in Verdict), sep=", ")
    too_few_normal = 100 * counts[Verdict.NORMAL] < LEAST_NORMAL_PERCENT * len(seeds)
    return 1 if counts[Verdict.DIFFERS] or too_few_normal else 0


if __name__ == "__main__":
    sys.exit(main())
