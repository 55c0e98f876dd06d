"""Times `terrace opt` beside mlir-opt, and at two sizes beside itself. Run it with `./dev bench mlir`."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import generated_ir

OPTIMIZE = "--pass-pipeline=builtin.module(func.func(canonicalize,cse))"
JOBS = {"read and print": [], "canonicalize, cse": [OPTIMIZE]}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    lines: int


def run_once(command: list[str], output: Path) -> Cost:
    started = time.perf_counter()
    child = subprocess.Popen([*command, "-o", str(output)])
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    if status != 0:
        sys.exit(f"this failed: {' '.join(command)}")
    with output.open() as text:
        return Cost(seconds, usage.ru_maxrss / 1024, sum(not line.isspace() for line in text))


def side_by_side(commands: list[list[str]], output: Path, rounds: int) -> list[Cost]:
    """The quickest run of each command. They take turns, so that a busy moment is unfair to none."""
    turns = [[run_once(command, output) for command in commands] for _ in range(rounds)]
    return [min(costs) for costs in zip(*turns, strict=True)]


def write_module(folder: Path, ops: int, ops_per_function: int) -> str:
    path = folder / f"{ops}-{ops_per_function}.mlir"
    with path.open("w") as file:
        file.writelines(generated_ir.module(ops, ops_per_function))
    return str(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terrace", required=True)
    parser.add_argument("--mlir-opt", required=True)
    parser.add_argument("--ops", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    terrace, ops, rounds = [options.terrace, "opt"], options.ops, options.rounds
    with tempfile.TemporaryDirectory() as name:
        folder, output = Path(name), Path(name, "output.mlir")
        module = write_module(folder, ops, 500)
        print("| job | Terrace | mlir-opt | time | memory | lines |\n| --- | --- | --- | --- | --- | --- |")
        for job, flags in JOBS.items():
            costs = side_by_side(
                [[*terrace, module, *flags], [options.mlir_opt, module, *flags]], output, rounds
            )
            absolute = [f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in costs]
            ratios = [f"{ours / theirs:.2f}" for ours, theirs in zip(*costs, strict=True)]
            print(f"| {' | '.join([job, *absolute, *ratios])} |", flush=True)
        print("\n| job | functions | time for ten times the ops |\n| --- | --- | --- |")
        for shape, sizes in {"of 500 ops": (500, 500), "one": (ops // 10, ops)}.items():
            modules = [write_module(folder, *size) for size in zip((ops // 10, ops), sizes, strict=True)]
            for job, flags in JOBS.items():
                small, large = side_by_side([[*terrace, path, *flags] for path in modules], output, rounds)
                print(f"| {job} | {shape} | {large.seconds / small.seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()
