"""resave.py FOLDER COMMAND...: runs a command in FOLDER, and in copies whose files are saved in other ways.

It prints what the first run prints, and fails unless the others print the same and end alike.
"""

import subprocess
import sys
from pathlib import Path

WAYS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "mixed": lambda text: text.replace("\n", "\r\n", 2).replace(":\n", ":\r").replace("{\n", "{\r"),
    "mark": lambda text: "\ufeff" + text,
    "no last newline": lambda text: text.rstrip("\n"),
    "all at once": lambda text: "\ufeff" + text.rstrip("\n").replace("\n", "\r\n"),
}


def run(folder):
    done = subprocess.run(sys.argv[2:], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.stdout + b"status %d\n" % done.returncode


original = Path(sys.argv[1])
expected = run(original)
for name, resave in WAYS.items():
    copy = original.with_name(f"{original.name} {name} é")
    for file in filter(Path.is_file, original.rglob("*")):
        target = copy / file.relative_to(original)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(resave(file.read_text(encoding="utf-8")).encode())
    if (found := run(copy)) != expected:
        sys.exit(f"{name}: expected\n{expected.decode()}but found\n{found.decode()}")
sys.stdout.buffer.write(expected)
