"""Compares random structs, packed structs and unions with clang's. Flags after `--` go to `terrace run`."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from compare import Run, Terrace
from generator.records import Case, c_source, python_source
from options import parse_options, parse_runs, seeded_parser

RECORDS_IN_A_PROGRAM = 25


def failures(terrace: Terrace, clang: str, runs: list[Run], cases: list[Case], folder: Path) -> Iterator[str]:
    source, program = folder / "records.c", folder / "records.py"
    source.write_text(c_source(cases), encoding="utf-8")
    program.write_text(python_source(cases), encoding="utf-8")
    subprocess.run([clang, "-O1", "-shared", "-fPIC", "-o", folder / "librecords.so", source], check=True)
    for run in runs:
        flags = [
            f"--backend={run.backend}",
            f"-O{run.level}",
            "-L",
            str(folder),
            "-l",
            "records",
            *terrace.flags,
        ]
        result = terrace.execute("run", str(program), *flags)
        if (result.returncode, result.stdout) != (0, "done\n"):
            seeds = f"seeds {cases[0].seed} to {cases[-1].seed}"
            yield f"{seeds}, {run}: status {result.returncode}\n{result.stdout}{result.stderr[:600]}"


def main() -> int:
    parser = seeded_parser(__doc__)
    parser.add_argument(
        "--runs", type=parse_runs, default="vm:0,vm:2,llvm:0,llvm:2", help="default: %(default)s"
    )
    parser.add_argument("--clang", metavar="PATH", default="clang-22", help="default: %(default)s")
    options = parse_options(parser, sys.argv[1:])
    if options.print is not None:
        print(c_source([Case(options.print)]), python_source([Case(options.print)]), sep="\n")
        return 0
    terrace = Terrace(options.terrace, options.flags, options.timeout)
    cases = [Case(options.seed + offset) for offset in range(options.count)]
    failure_count = 0
    with tempfile.TemporaryDirectory(prefix="terrace-records-") as folder:
        for start in range(0, len(cases), RECORDS_IN_A_PROGRAM):
            batch = cases[start : start + RECORDS_IN_A_PROGRAM]
            for failure in failures(terrace, options.clang, options.runs, batch, Path(folder)):
                failure_count += 1
                print(failure, flush=True)
    print(f"{len(cases)} records, {failure_count} runs differ")
    return 1 if failure_count else 0


if __name__ == "__main__":
    sys.exit(main())
