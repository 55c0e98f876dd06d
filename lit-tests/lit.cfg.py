"""Configures lit. `./dev lit [PATH...]` builds the compiler and runs the tests.

The compiler under test is `--param terrace=PATH`, else $TERRACE, else target/debug/terrace.
"""

import os
import shutil
from pathlib import Path
from typing import Any

# lit runs this file with these two already defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

tests = Path(__file__).absolute().parent
target = Path(os.environ.get("CARGO_TARGET_DIR") or tests.parent / "target").absolute()
chosen = lit_config.params.get("terrace") or os.environ.get("TERRACE")
terrace = Path(chosen or target / "debug" / "terrace").absolute()
if not terrace.is_file():
    lit_config.fatal(f"{terrace} does not exist; ./dev lit builds it")

config.name = "Terrace"
config.test_source_root = str(tests)
config.test_exec_root = str(target / "lit" / terrace.parent.name)
config.tools = {
    "terrace": terrace,
    "terrace-test": terrace.with_name("terrace-test"),
    "mutate-assemblies": terrace.with_name("mutate-assemblies"),
    "run-both": tests / "run-both.sh",
    "browse": tests / "browse.py",
    "on-terminal": tests / "on_terminal.py",
}
for name in ["chromium", "gdb", "ninja"]:
    if found := shutil.which(name):
        config.tools[name] = Path(found)
if dotnet_root := os.environ.get("DOTNET_ROOT"):
    config.tools.update(csc=tests / "csc.sh", dotnet=Path(dotnet_root, "dotnet"))
    config.environment["DOTNET_ROOT"] = dotnet_root
    if home := os.environ.get("HOME"):
        config.environment["HOME"] = home
lit_config.load_config(config, str(tests.parent / "driver" / "lit" / "shared.py"))
config.excludes = [*config.excludes, "browse.py", "on_terminal.py"]

for tool in ["not", "split-file", "mlir-opt", "clang", "llvm-dwarfdump"]:
    if tool not in config.available_features:
        lit_config.fatal(f"LLVM 22's {tool} is missing; ./dev lit installs it, or set LLVM_PREFIX")
