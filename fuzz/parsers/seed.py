"""Writes a first corpus for each fuzz target into the given folder, from the tests and examples."""

import hashlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[2]
MAX_BYTES = 2000
SUFFIXES = {".mlir": "ir", ".rules": "rules", ".toml": "plugin-file", ".py": "python"}
PART = re.compile(r"^(?:#|//)--- (\S+)\n|^// -----\n", re.MULTILINE)
CHECK_LINE = re.compile(r"^\s*(?:#|//) ?(?:[A-Z][A-Z0-9-]+:|expected-).*\n", re.MULTILINE)
PIPELINE = re.compile(r"(?:-p|pass-pipeline)[ =]('[^']*'|\S+)")


def seeds(path: Path) -> Iterator[tuple[str, str]]:
    """Pairs of a target and an input for it."""
    text = path.read_text(errors="replace")
    for pipeline in PIPELINE.findall(text):
        yield "pipeline", pipeline.strip("'")
    pieces = [None, *PART.split(CHECK_LINE.sub("", text))]
    for name, part in zip(pieces[::2], pieces[1::2], strict=True):
        target = SUFFIXES.get(Path(name or path).suffix)
        if target and part:
            is_long = len(part) > MAX_BYTES
            yield from ((target, each) for each in (re.split(r"\n\n+(?=\S)", part) if is_long else [part]))


def main() -> None:
    for folder in ["lit-tests", "examples", "passes/src/eqsat/shipped"]:
        for path in (ROOT / folder).rglob("*"):
            if path.suffix not in [*SUFFIXES, ".test"]:
                continue
            for target, text in seeds(path):
                if len(text) <= MAX_BYTES:
                    file = Path(sys.argv[1], target, hashlib.sha1(text.encode()).hexdigest())
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_text(text)


if __name__ == "__main__":
    main()
