"""The command-line options that the fuzzers share."""

import argparse
import re
import shutil

from compare import Run


def parse_runs(text: str) -> list[Run]:
    runs = []
    for item in text.split(","):
        match = re.fullmatch(r"([\w-]+):([012])", item)
        if not match:
            raise argparse.ArgumentTypeError(f"`{item}` is not a back end and a level, such as vm:2")
        runs.append(Run(match[1], int(match[2])))
    return runs


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def natural(text: str) -> int:
    if int(text) < 0:
        raise argparse.ArgumentTypeError("must not be negative")
    return int(text)


def seeded_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--terrace", metavar="PATH", help="the compiler to test")
    add("--seed", metavar="N", type=natural, default=0, help="the first seed (default: %(default)s)")
    add("--count", metavar="N", type=positive, default=100, help="how many seeds (default: %(default)s)")
    add("--timeout", metavar="SECONDS", type=positive, default=60, help="for a run (default: %(default)s)")
    add("--print", metavar="SEED", type=natural, help="print one program, and run nothing")
    return parser


def parse_options(parser: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    """The arguments after `--` become `flags`."""
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser.parse_args(arguments[:split])
    options.flags = tuple(arguments[split + 1 :])
    if options.print is None and not shutil.which(options.terrace or ""):
        parser.error("--terrace must name an executable")
    return options
