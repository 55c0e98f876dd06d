"""Prints src/unicode/tables.rs. Run it with the CPython release that Terrace follows."""

import sys
import textwrap
import unicodedata
from collections.abc import Callable

CHARACTERS = [chr(code) for code in range(sys.maxunicode + 1)]


def is_case_ignorable(character: str) -> bool:
    """CPython shows this only in that it looks past such a character to tell whether a sigma ends a word."""
    return f"A{character}Σ".lower().endswith("ς") and not f"{character}Σ".lower().endswith("ς")


CLASSES: dict[str, Callable[[str], bool]] = {
    "ALPHA": str.isalpha,
    "DECIMAL": str.isdecimal,
    "DIGIT": str.isdigit,
    "NUMERIC": str.isnumeric,
    "SPACE": str.isspace,
    "LINE_BREAK": lambda character: character.splitlines() == [""],
    "PRINTABLE": str.isprintable,
    "LOWER": str.islower,
    "UPPER": str.isupper,
    "TITLE": lambda character: character.istitle() and not character.isupper(),
    "CASE_IGNORABLE": is_case_ignorable,
    "IDENTIFIER_START": str.isidentifier,
    "IDENTIFIER_PART": lambda character: f"a{character}".isidentifier(),
}

MAPPINGS: dict[str, Callable[[str], str]] = {
    "TO_LOWER": str.lower,
    "TO_UPPER": str.upper,
    "TO_TITLE": str.title,
    "TO_FOLDED": str.casefold,
}


def rows(items: list[str], indent: int) -> str:
    """Fills lines with the items, and splits none of them."""
    text = " ".join(f"{item},".replace(" ", "~") for item in items)
    margin = " " * indent
    return textwrap.fill(text, width=110, initial_indent=margin, subsequent_indent=margin).replace("~", " ")


def print_table(name: str, item_type: str, doc: str, values: list[int]) -> None:
    print(f"\n/// {doc}\n#[rustfmt::skip]\npub(super) static {name}: &[{item_type}] = &[")
    print(rows([f"{value:#x}" for value in values], 4))
    print("];")


def print_classes() -> None:
    for bit, name in enumerate(CLASSES):
        print(f"pub(crate) const {name}: u16 = 1 << {bit};")
    classes = [
        sum(holds(character) << bit for bit, holds in enumerate(CLASSES.values())) for character in CHARACTERS
    ]
    starts = [code for code in range(len(classes)) if code == 0 or classes[code] != classes[code - 1]]
    print_table("LATIN_1_CLASSES", "u16", "The classes of the first code points.", classes[:256])
    print_table("RUN_STARTS", "u32", "Where each run of code points with the same classes starts.", starts)
    print_table("RUN_CLASSES", "u16", "The classes of each run.", [classes[start] for start in starts])


def print_mapping(name: str, convert: Callable[[str], str]) -> None:
    runs: list[tuple[int, int, int, int]] = []
    expansions = []
    for code, character in enumerate(CHARACTERS):
        result = [ord(each) for each in convert(character)]
        if len(result) > 1:
            expansions.append(f"({code:#x}, [{', '.join(f'{each:#x}' for each in [*result, 0][:3])}])")
        elif offset := result[0] - code:
            first, last, stride, run_offset = runs[-1] if runs else (0, 0, 0, 0)
            if offset == run_offset and code - last in ((1, 2) if first == last else (stride,)):
                runs[-1] = (first, code, code - last, offset)
            else:
                runs.append((code, code, 1, offset))
    print(f"\n#[rustfmt::skip]\npub(crate) static {name}: CaseMapping = CaseMapping {{\n    runs: &[")
    print(rows([f"({first:#x}, {last:#x}, {stride}, {offset})" for first, last, stride, offset in runs], 8))
    print(f"    ],\n    expansions: &[\n{rows(expansions, 8)}\n    ],\n}};")


def main() -> None:
    print(f"//! The classes and case mappings of Unicode {unicodedata.unidata_version}, as CPython has them.")
    print("//! Written by `generate_unicode_tables.py`; do not edit.\n\nuse super::CaseMapping;\n")
    print_classes()
    zeros = [ord(character) for character in CHARACTERS if unicodedata.decimal(character, None) == 0]
    print_table("DECIMAL_ZEROS", "u32", "The zero of each run of ten decimal digits.", zeros)
    for name, convert in MAPPINGS.items():
        print_mapping(name, convert)


if __name__ == "__main__":
    main()
