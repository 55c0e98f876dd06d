"""Times each C# program in benches/cil: native code against `dotnet`, and the VM against Mono's interpreter.

usage: ./dev bench dotnet, or python3 benches/versus_dotnet.py TERRACE

$DOTNET_ROOT has the .NET SDK. Each time is that of a whole process, so `dotnet` and the VM include their compiling.
"""

import os
import subprocess
import sys
from pathlib import Path

from timing import best_in_turns, measure, output_of, print_ratios

CSC = Path(__file__).parent.parent / "lit-tests" / "csc.sh"

# Debian's mono-runtime has no netstandard.dll, so Mono gets the same code bound to its own library.
MONO_LIBRARY = "/usr/lib/mono/4.5/mscorlib.dll"


def ratios(program: Path, folder: Path) -> list[float]:
    terrace, dotnet = sys.argv[1], Path(os.environ["DOTNET_ROOT"], "dotnet")
    assembly, for_mono, executable = folder / "program.dll", folder / "mono.dll", folder / "program"
    subprocess.run([CSC, assembly, program], check=True)
    subprocess.run([CSC, for_mono, program], check=True, env=os.environ | {"REFERENCES": MONO_LIBRARY})
    measure([terrace, "build", assembly, "-o", executable], b"")
    expected = output_of(program)
    native, jit, theirs = best_in_turns(
        [[executable], [terrace, "run", assembly], [dotnet, assembly]], expected, runs=7
    )
    vm, mono = best_in_turns(
        [[terrace, "run", "--backend=vm", assembly], ["mono", "--interpreter", for_mono]], expected, runs=2
    )
    return [native.seconds / theirs.seconds, jit.seconds / theirs.seconds, vm.seconds / mono.seconds]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    programs = sorted(Path(__file__).with_name("cil").glob("*.cs"))
    print_ratios(
        ["executable / dotnet", "`terrace run` / dotnet", "VM / Mono's interpreter"], ratios, programs
    )
