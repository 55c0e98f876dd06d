"""Follows a page in the current folder: writes its files, runs its commands and compares what they print."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

from pages import Block, Command, first_unquoted_line, read_page


class Mismatch(Exception):
    """What happened is not what the page says."""


def apply_diff(path: Path, diff: str) -> None:
    text = path.read_text()
    for hunk in diff.split("@@\n"):
        lines = [line or " " for line in hunk.splitlines()]
        old, new = ("".join(f"{line[1:]}\n" for line in lines if line[0] != sign) for sign in "+-")
        if text.count(old) != 1:
            raise Mismatch(f"{path.name} should have these lines once:\n{old}")
        text = text.replace(old, new)
    path.write_text(text)


class Follower:
    def __init__(self, replacements: dict[str, str]) -> None:
        self.replacements = replacements
        self.unused = set(replacements)

    def follow(self, block: Block) -> None:
        if block.printer:
            printed = self.run(Command(block.printer, None))
            if line := first_unquoted_line(block.text, printed):
                raise Mismatch(f"the page has the line:\n{line}\nbut the command printed:\n{printed}")
        elif block.file and block.language == "diff":
            apply_diff(Path(block.file), block.text)
        elif block.file:
            Path(block.file).write_text(block.text)
        for command in block.commands():
            self.run(command)

    def run(self, command: Command) -> str:
        text = command.text
        for old, new in self.replacements.items():
            if old in text:
                text = text.replace(old, new)
                self.unused.discard(old)
        print(f"$ {text}", flush=True)
        if folder := re.fullmatch(r"cd (\S+)", text):
            os.chdir(folder[1])
            return ""
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", text],
            text=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        if command.output is not None:
            pattern = re.escape(command.output.strip()).replace(re.escape("..."), ".*")
            if not re.fullmatch(pattern, done.stdout.strip(), re.DOTALL):
                raise Mismatch(f"the page says:\n{command.output}but the command printed:\n{done.stdout}")
        if (done.returncode != 0) != ("error:" in (command.output or "")):
            raise Mismatch(f"the command ended with status {done.returncode}:\n{done.stdout}")
        return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument(
        "--replace",
        nargs=2,
        action="append",
        default=[],
        metavar=("OLD", "NEW"),
        help="change this text in the commands, for one that takes too long or cannot run inside the tests",
    )
    options = parser.parse_args()
    follower = Follower(dict(options.replace))
    for block in read_page(options.page).blocks:
        try:
            follower.follow(block)
        except Mismatch as mismatch:
            sys.exit(f"{options.page}:{block.line}: {mismatch}")
    if follower.unused:
        sys.exit(f"{options.page}: no command has the text to replace: {', '.join(sorted(follower.unused))}")


if __name__ == "__main__":
    main()
