"""Configures lit. `./dev lit [PATH...]` builds the compiler and runs the tests.

The compiler under test is `--param terrace=PATH`, else $TERRACE, else target/debug/terrace.
"""

import os
import shutil
from pathlib import Path
from typing import Any

import lit.formats

# lit runs this file with these two already defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

LLVM_TOOLS = ["FileCheck", "not", "split-file", "mlir-opt"]


def find_llvm_tool(name: str) -> Path:
    prefix = os.environ.get("LLVM_PREFIX") or os.environ.get("MLIR_SYS_220_PREFIX") or "/usr/lib/llvm-22"
    found = shutil.which(name, path=Path(prefix, "bin")) or shutil.which(f"{name}-22")
    if found is None:
        lit_config.fatal(f"LLVM 22's {name} is missing; ./dev lit installs it, or set LLVM_PREFIX")
    return Path(str(found)).absolute()


def link_tool(link: Path, tool: Path) -> None:
    """Replaces the link in one step, as another run of lit may be using it."""
    fresh = link.with_name(f".{link.name}.{os.getpid()}")
    fresh.unlink(missing_ok=True)
    fresh.symlink_to(tool)
    fresh.replace(link)


tests = Path(__file__).absolute().parent
target = Path(os.environ.get("CARGO_TARGET_DIR") or tests.parent / "target").absolute()
chosen = lit_config.params.get("terrace") or os.environ.get("TERRACE")
terrace = Path(chosen or target / "debug" / "terrace").absolute()
if not terrace.is_file():
    lit_config.fatal(f"{terrace} does not exist; ./dev lit builds it")

# Links on PATH let RUN lines, and scripts that they start, use plain names.
outputs = target / "lit" / terrace.parent.name
tools = outputs / ".bin"
tools.mkdir(parents=True, exist_ok=True)
link_tool(tools / "terrace", terrace)
link_tool(tools / "terrace-test", terrace.with_name("terrace-test"))
for tool_name in LLVM_TOOLS:
    link_tool(tools / tool_name, find_llvm_tool(tool_name))

config.name = "Terrace"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".py", ".test"]
config.excludes = ["Inputs", "lit.cfg.py"]
config.test_source_root = str(tests)
config.test_exec_root = str(outputs)
config.environment["PATH"] = os.pathsep.join([str(tools), config.environment["PATH"]])
for variable in ["CC", "TERRACE_GC_STRESS"]:
    if variable in os.environ:
        config.environment[variable] = os.environ[variable]
config.substitutions.append(
    ("%roundtrip", "terrace opt %s | terrace opt - --mlir-print-op-generic | terrace opt -")
)
