"""Prints what readelf says of a file, in the form of examples/systems/elf.py."""

import re
import subprocess
import sys

text = subprocess.run(["readelf", "-hSW", sys.argv[1]], check=True, capture_output=True, text=True, env={"PATH": "/usr/bin:/bin"}).stdout
entry, segments, sections = (
    re.search(rf"{label}: +(\w+)", text)[1]
    for label in ["Entry point address", "Number of program headers", "Number of section headers"]
)
print(f"entry {entry}, {segments} segments, {sections} sections")
for row in re.findall(r"^ +\[ *[1-9]\d*\] (\S+) +\S+ +(\w{16}) (\w+) (\w+) .* (\d+)$", text, re.MULTILINE):
    print(*row)
