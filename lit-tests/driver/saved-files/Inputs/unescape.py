"""unescape.py FILE...: replaces the escapes in each file, such as \\xe9 and \\t, with their bytes."""

import sys
from pathlib import Path

for file in map(Path, sys.argv[1:]):
    file.write_bytes(file.read_bytes().decode("unicode_escape").encode("latin-1"))
