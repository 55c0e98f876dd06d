"""Follows tutorial.md in a temporary folder, with the `terrace` whose path is the one argument.

A `console` block is run, and each command must print the lines after it, where `...` stands for any text.
A block such as `diff src/lib.rs` edits that file, and any other block that names a file writes it.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def apply_diff(path: Path, diff: str) -> None:
    text = path.read_text()
    for hunk in diff.split("@@\n"):
        lines = [line or " " for line in hunk.splitlines()]
        old, new = ("".join(f"{line[1:]}\n" for line in lines if line[0] != sign) for sign in "+-")
        if text.count(old) != 1:
            sys.exit(f"{path.name} should have these lines once:\n{old}")
        text = text.replace(old, new)
    path.write_text(text)


def run(command: str, expected: str) -> None:
    print(f"$ {command}", flush=True)
    if command.startswith("cd "):
        os.chdir(command.removeprefix("cd "))
        return
    done = subprocess.run(command, shell=True, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    pattern = re.escape(expected.strip()).replace(re.escape("..."), ".*")
    if not re.fullmatch(pattern, done.stdout.strip(), re.DOTALL):
        sys.exit(f"the tutorial says:\n{expected}\nbut the command printed:\n{done.stdout}")
    if (done.returncode != 0) != ("error:" in expected):
        sys.exit(f"the command ended with status {done.returncode}:\n{done.stdout}")


def follow(tutorial: str) -> None:
    for language, file, text in BLOCK.findall(tutorial):
        if language == "console":
            for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                command, _, expected = step.partition("\n")
                run(command, expected)
        elif not file:
            sys.exit(f"this block would go untested, as it names no file:\n{text}")
        elif language == "diff":
            apply_diff(Path(file), text)
        else:
            Path(file).write_text(text)


def main() -> None:
    tutorial = Path(__file__).with_name("tutorial.md").read_text()
    built = Path(sys.argv[1]).absolute().parent
    os.environ["PATH"] = os.pathsep.join([str(built), os.environ["PATH"]])
    # The new crate shares the libraries that are built already, and needs no others.
    os.environ.update(CARGO_TARGET_DIR=str(built.parent), CARGO_NET_OFFLINE="true", CARGO_TERM_COLOR="never")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        follow(tutorial)


if __name__ == "__main__":
    main()
