"""Prints src/unicode_tables.rs. Run it with the CPython release that Terrace follows."""

import sys
import textwrap
import unicodedata


def print_table(name: str, doc: str, values: list[int]) -> None:
    print(f"\n/// {doc}\n#[rustfmt::skip]\npub(crate) static {name}: &[u32] = &[")
    row = " ".join(f"{value:#x}," for value in values)
    print(textwrap.fill(row, width=110, initial_indent="    ", subsequent_indent="    "))
    print("];")


def main() -> None:
    characters = [chr(code) for code in range(sys.maxunicode + 1)]
    printable = [False] + [character.isprintable() for character in characters]
    print(f"//! Character classes of Unicode {unicodedata.unidata_version}, as CPython has them.")
    print("//! Written by `generate_unicode_tables.py`; do not edit.")
    print_table(
        "PRINTABLE_BOUNDARIES",
        "The code points at which printability flips, starting from not printable.",
        [code for code in range(len(characters)) if printable[code] != printable[code + 1]],
    )
    print_table(
        "DECIMAL_ZEROS",
        "The zero of each run of ten decimal digits.",
        [ord(character) for character in characters if unicodedata.decimal(character, None) == 0],
    )
    print_table(
        "SPACES",
        "The code points for which `str.isspace` holds.",
        [ord(character) for character in characters if character.isspace()],
    )


if __name__ == "__main__":
    main()
