"""The lit configuration of Terrace's own suite, and of every plugin's. docs/testing.md describes it.

`terrace lit` passes this file's path as `--param terrace_config`, and its own as `--param terrace`.
"""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import lit.formats

# lit runs this file with these two already defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

LLVM_TOOLS = ["FileCheck", "not", "split-file", "mlir-opt", "clang", "llvm-dwarfdump"]
PASSED_VARIABLES = ["CC", "LLVM_PREFIX", "MLIR_SYS_220_PREFIX", "TERRACE_GC_STRESS"]


def find_llvm_tool(name: str) -> Path | None:
    prefix = os.environ.get("LLVM_PREFIX") or os.environ.get("MLIR_SYS_220_PREFIX") or "/usr/lib/llvm-22"
    found = shutil.which(name, path=Path(prefix, "bin"))
    # PyPI's FileCheck has its name in lower case.
    for spelling in [f"{name}-22", name, name.lower()]:
        found = found or shutil.which(spelling)
    return Path(found).absolute() if found else None


def link_tool(link: Path, tool: Path) -> None:
    """Replaces the link in one step, as another run of lit may be using it."""
    fresh = link.with_name(f".{link.name}.{os.getpid()}")
    fresh.unlink(missing_ok=True)
    fresh.symlink_to(tool.resolve())
    fresh.replace(link)


def default_outputs(terrace: Path) -> Path:
    """A place in Cargo's target folder, or for an installed command in the temporary folder of this run."""
    is_in_target_folder = (terrace.parent / "deps").is_dir()
    return (terrace if is_in_target_folder else Path(__file__)).parent / "lit" / str(config.name)


# Before it loads this file, a suite may set `config.tools` to further commands by name.
tools: dict[str, Path] = dict(getattr(config, "tools", {}))
if "terrace" not in tools:
    tools["terrace"] = Path(lit_config.params["terrace"]).absolute()
for tool_name in LLVM_TOOLS:
    if tool_path := find_llvm_tool(tool_name):
        tools[tool_name] = tool_path
if "FileCheck" not in tools:
    lit_config.fatal("cannot find FileCheck: install llvm-22-tools or PyPI's filecheck, or set LLVM_PREFIX")

# Links on PATH let RUN lines, and scripts that they start, use plain names.
config.test_exec_root = config.test_exec_root or str(default_outputs(tools["terrace"]))
links = Path(config.test_exec_root, ".bin")
links.mkdir(parents=True, exist_ok=True)
for tool_name, tool_path in tools.items():
    link_tool(links / tool_name, tool_path)
# `terrace update-checks` puts a FileCheck that only records its input ahead of the real one.
search_path = [lit_config.params.get("terrace_recorder"), str(links), config.environment["PATH"]]
config.environment["PATH"] = os.pathsep.join(folder for folder in search_path if folder)
config.environment.update({name: os.environ[name] for name in PASSED_VARIABLES if name in os.environ})

backends = subprocess.check_output([tools["terrace"], "list", "backends", "--format=names"], text=True)
config.available_features.update(backends.split(), tools)
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".py", ".test"]
config.excludes = ["Inputs", "lit.cfg.py"]
config.substitutions.append(
    ("%roundtrip", "terrace opt %s | terrace opt - --mlir-print-op-generic | terrace opt -")
)
