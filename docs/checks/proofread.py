"""Checks the docs of the checkout that is the current folder, and runs none of their samples.

Each block must have a test, each quotation must be true, and the commands and links must exist.
"""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pages import Block, Page, first_unquoted_line, line_at, read_page

Faults = Iterator[tuple[int, str]]

PAGES = ["README.md", "docs/*.md", "examples/*/README.md"]
# The tests build and run what is in these folders.
QUOTABLE = ("examples/", "lit-tests/")
# The blocks that are neither code nor commands, by their page and their first words.
FIGURES = {"docs/architecture.md": "typed Python ─┬─", "docs/dialects.md": "op name as RustName"}

CODE_SPAN = re.compile(r"(`+)(?!`)((?:.|\n(?!\n))+?)(?<!`)\1(?!`)")
OTHER_BLOCK = re.compile(r"^[ >]*(```|~~~|<pre)|(?<=\n\n)( {4}|\t)", re.MULTILINE)
# The arguments of a command, up to the end of the command or of its own flags.
ARGUMENTS = r"((?: +(?!(?:--|\||&&|;|#)(?: |$))(?:'[^']*'|[^\s'])+)*)"


def script_that_follows(path: Path) -> str | None:
    """The commands of the lit test that follows this page, or of `dev` if that does."""
    call = re.compile(rf"(%follow|follow\.py\") \S*/{re.escape(str(path))}")
    for script in [*Path("lit-tests/docs").glob("*.test"), Path("dev")]:
        lines = script.read_text().splitlines()
        commands = "\n".join(line for line in lines if line.startswith("RUN:") or script.name == "dev")
        if call.search(commands):
            return commands
    return None


def commands_of(block: Block) -> list[str]:
    return [block.printer] if block.printer else [command.text for command in block.commands()]


def check_blocks(path: Path, page: Page) -> Faults:
    for found in OTHER_BLOCK.finditer(page.prose):
        yield line_at(page.prose, found.start()), "the tests cannot read this block; see docs/testing.md"
    script = script_that_follows(path)
    for index, block in enumerate(page.blocks):
        if block.sources:
            yield from check_quotation(block)
        elif not block.file and not commands_of(block):
            if str(path) not in FIGURES or not block.text.startswith(FIGURES[str(path)]):
                yield block.line, "no test covers this block; see docs/testing.md"
        elif script is None:
            yield block.line, "no test in lit-tests/docs follows this page"
        elif block.file and block.language != "diff":
            later = [command for other in page.blocks[index:] for command in commands_of(other)]
            if not re.search(rf"(?<![\w.-]){re.escape(block.file)}(?![\w.])", "\n".join([*later, script])):
                yield block.line, f"no later command uses {block.file}"


def check_quotation(block: Block) -> Faults:
    if not all(source.startswith(QUOTABLE) and Path(source).is_file() for source in block.sources):
        yield block.line, f"a block can only quote files in {' or '.join(QUOTABLE)}"
    elif line := first_unquoted_line(block.text, "\n".join(Path(name).read_text() for name in block.sources)):
        yield block.line, f"this line is not in {' or '.join(block.sources)}, or is out of order: {line}"


@cache
def help_of(*command: str) -> str:
    return subprocess.check_output([*command, "--help"], text=True)


def listed_commands(help_text: str) -> list[str]:
    return re.findall(r"^  ([a-z][\w-]*) ", help_text, re.MULTILINE)


def unknown_to_terrace(arguments: str) -> Iterator[str]:
    command, words = ["terrace"], re.sub(r"'[^']*'", "", arguments).split()
    while words and re.fullmatch(r"[a-z][\w-]*", words[0]) and "\nCommands:\n" in help_of(*command):
        if words[0] not in listed_commands(help_of(*command)):
            yield f"`{' '.join(command)}` has no command {words[0]}"
            return
        command.append(words.pop(0))
    flags = re.findall(r"^ {2,6}(?:(-\w),? ?)?(--[\w-]+)?", help_of(*command), re.MULTILINE)
    for flag in re.findall(r"(?<![\w-])(?:--[a-z][\w-]*|-[a-zA-Z])", " ".join(words)):
        if not any(flag in spellings for spellings in flags):
            yield f"`{' '.join(command)}` has no flag {flag}"


@cache
def packages() -> set[str]:
    members = tomllib.loads(Path("Cargo.toml").read_text())["workspace"]["members"]
    manifests = [path for member in members for path in Path().glob(f"{member}/Cargo.toml")]
    return {tomllib.loads(path.read_text())["package"]["name"] for path in manifests}


def unknown_names(code: str) -> Iterator[str]:
    # `cargo run --` starts a plugin's command, which has all that `terrace` has.
    terrace = r"(?:^|(?<=[('&|!] )|(?<=[('`]))(?:terrace|cargo run(?: -q| -p \S+)* --)(?= )"
    for arguments in re.findall(rf"(?={terrace}{ARGUMENTS})", code):
        yield from unknown_to_terrace(arguments)
    for name in re.findall(r"\./dev ([a-z][\w-]*)", code):
        if name not in listed_commands(help_of("./dev")):
            yield f"`./dev` has no command {name}"
    for arguments in re.findall(rf"\bcargo{ARGUMENTS}", code):
        for name in re.findall(r" (?:-p|--package) (\S+)", arguments):
            if name not in packages():
                yield f"the workspace has no package {name}"
        for folder in re.findall(r" --path (\S+)", arguments):
            # A pattern stands for a folder that the page itself makes.
            if "*" not in folder and not Path(folder, "src/main.rs").is_file():
                yield f"{folder} is not the crate of a command"


def check_commands(page: Page) -> Faults:
    code = [(line_at(page.prose, span.start()), span[2]) for span in CODE_SPAN.finditer(page.prose)]
    code += [(block.line, command) for block in page.blocks for command in commands_of(block)]
    for line, text in code:
        for fault in unknown_names(" ".join(text.split())):
            yield line, fault


def anchors(path: Path) -> set[str]:
    """The names that GitHub gives to the first heading of each text."""
    headings = re.findall(r"^#+ (.*)", read_page(path).prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def check_links(path: Path, page: Page) -> Faults:
    prose = CODE_SPAN.sub(lambda span: "\n" * span[0].count("\n"), page.prose)
    for link in re.finditer(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)", prose):
        target = path.parent / link[1] if link[1] else path
        if not target.exists():
            yield line_at(prose, link.start()), f"there is no file {link[1]}"
        elif link[2] and link[2] not in anchors(target):
            yield line_at(prose, link.start()), f"{target.name} has no heading #{link[2]}"


def main() -> None:
    faults = []
    for path in [path for pattern in PAGES for path in sorted(Path().glob(pattern))]:
        page = read_page(path)
        found = [*check_blocks(path, page), *check_commands(page), *check_links(path, page)]
        faults += [f"{path}:{line}: {message}" for line, message in sorted(found)]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
