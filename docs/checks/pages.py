"""Reads a page of the docs. docs/testing.md says how a block names its test."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FENCED = re.compile(
    r"^(?:<!-- printed by: (?P<printer>[^\n]+) -->\n)?"
    r"```(?P<language>\w*)(?: from=(?P<sources>\S+)| (?P<file>\S+))?\n(?P<text>.*?)^```$",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Command:
    text: str
    output: str | None
    """What it must print, if the page shows that."""


@dataclass(frozen=True)
class Block:
    line: int
    language: str
    text: str
    file: str | None
    """The file that it writes, or as a diff edits."""
    sources: list[str]
    """The files of the checkout that it quotes."""
    printer: str | None
    """The command whose output it quotes."""

    def commands(self) -> list[Command]:
        if self.file or self.sources or self.printer:
            return []
        if self.language == "sh":
            return [Command(line, None) for line in self.text.splitlines() if line]
        if self.language == "console" and self.text.startswith("$ "):
            return [read_step(step) for step in re.split(r"^\$ ", self.text, flags=re.MULTILINE)[1:]]
        return []


@dataclass(frozen=True)
class Page:
    blocks: list[Block]
    prose: str
    """The text with the lines of its blocks left empty."""


def read_page(path: Path) -> Page:
    text = path.read_text()
    blocks = [
        Block(
            line=line_at(text, found.start("language")),
            language=found["language"],
            text=found["text"],
            file=found["file"],
            sources=found["sources"].split(",") if found["sources"] else [],
            printer=found["printer"],
        )
        for found in FENCED.finditer(text)
    ]
    return Page(blocks, FENCED.sub(lambda found: "\n" * found[0].count("\n"), text))


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def read_step(step: str) -> Command:
    """A command ends with the first line that closes its quotes, and its output is the rest."""
    command, _, output = step.partition("\n")
    while output and has_open_quote(command):
        line, _, output = output.partition("\n")
        command += f"\n{line}"
    return Command(command, output)


def has_open_quote(command: str) -> bool:
    try:
        shlex.split(command, comments=True)
    except ValueError:
        return True
    return False


def first_unquoted_line(excerpt: str, whole: str) -> str | None:
    """An excerpt has whole lines in their order. It may leave some out, and indent them otherwise."""
    remaining = filled_lines(whole)
    return next((line for line in filled_lines(excerpt) if line not in remaining), None)


def filled_lines(text: str) -> Iterator[str]:
    return (line.strip() for line in text.splitlines() if line.strip())
