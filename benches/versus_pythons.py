"""Times each program, natively and on the VM, against PyPy, mypyc and CPython.

usage: ./dev bench pythons, or python benches/versus_pythons.py TERRACE PYPY

CPython is the one that runs this script. It needs mypy and setuptools.
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from timing import Command, best_in_turns, measure, output_of, print_ratios


def with_mypyc(program: Path, folder: Path) -> Command | None:
    """The command that runs the program as mypyc compiles it, if it does."""
    source = Path(shutil.copy(program, folder))
    if subprocess.run(
        [sys.executable, "-m", "mypyc", source.name], cwd=folder, capture_output=True
    ).returncode:
        return None
    source.unlink()
    return ["env", "-C", folder, sys.executable, "-c", f"import {program.stem}; {program.stem}.main()"]


def ratios(program: Path, folder: Path) -> list[float | None]:
    _, terrace, pypy = sys.argv
    executable, compiled = folder / "ours", with_mypyc(program, folder)
    measure([terrace, "build", "-O2", program, "-o", executable], b"")
    commands: list[Command] = [
        [executable],
        [terrace, "run", "--backend=vm", program],
        [sys.executable, program],
        [pypy, program],
        *([compiled] if compiled else []),
    ]
    native, vm, cpython, jit, *mypyc = best_in_turns(commands, output_of(program), runs=2)
    return [
        native.seconds / jit.seconds,
        native.seconds / mypyc[0].seconds if mypyc else None,
        native.seconds / cpython.seconds,
        native.megabytes / cpython.megabytes,
        vm.seconds / cpython.seconds,
    ]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(f"CPython {platform.python_version()}")
    print_ratios(
        ["native / PyPy", "native / mypyc", "native / CPython", "memory / CPython's", "VM / CPython"], ratios
    )
