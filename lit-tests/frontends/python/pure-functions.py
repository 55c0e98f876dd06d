# The library calls just those functions pure that the runtime's table says read nothing but numbers and strings.
# RUN: python3 %s %S/../../..
import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
table = re.findall(r"(\w+) fn (\w+)\((.*)\) ->", (root / "runtime/src/functions.rs").read_text())
pure = {name for effect, name, inputs in table if effect == "Pure" or (effect == "Reads" and "*" not in inputs)}
library = "".join(path.read_text() for path in (root / "frontends/python/lib").rglob("*.py"))
declared = re.findall(r'@extern\("(\w+)"(, pure=True)?\)', library)
assert declared and pure
assert not (wrong := [name for name, mark in declared if bool(mark) != (name in pure)]), wrong
