# RUN: run-both %s | FileCheck %s --match-full-lines
"""The usual shape of a script: typing's older spellings, assertions, and a guard."""

import typing
from typing import Final, List, NoReturn, Optional, Tuple, Union

LIMIT: Final = 3


def main():
    assert LIMIT == 3, "unchanged"
    found = search([1, 2], 2)
    assert found is not None
    print(found[0], describe(found[1]), describe("x"))


def fail(message: str) -> NoReturn:
    raise RuntimeError(message)


def search(items: List[int], wanted: int) -> Optional[Tuple[int, int]]:
    for index in range(len(items)):
        if items[index] == wanted:
            return index, wanted
    return None


def describe(value: Union[int, str, None]) -> typing.Optional[str]:
    if value is None:
        fail("nothing")
    return "text" if isinstance(value, str) else str(value + 1)


if __name__ == "__main__":
    main()

# CHECK: 1 3 text
