"""Writes a program of any length, with classes, loops, containers, strings and exceptions, all of which runs.

usage: python3 benches/generated_program.py LINES > FILE.py
"""

import random
import sys

START = """\
from collections.abc import Iterator


class Account:
    def __init__(self, name: str) -> None:
        self.name = name

    def worth(self, day: int) -> int:
        return day


def unit0(seed: int) -> int:
    return seed
"""

UNIT = """

class Entry{n}:
    def __init__(self, day: int, amount: int) -> None:
        self.day = day
        self.amount = amount

    def is_due(self, day: int) -> bool:
        return self.day <= day and self.amount % {modulus} != 0


class Account{n}(Account):
    def __init__(self, name: str, limit: int) -> None:
        super().__init__(name)
        self.limit = limit
        self.entries: list[Entry{n}] = []
        self.notes: dict[str, int] = {{}}

    def book(self, day: int, amount: int) -> None:
        if amount > self.limit:
            raise ValueError(f"{{self.name}}: {{amount}} is over {{self.limit}}")
        self.entries.append(Entry{n}(day, amount))
        kind = "even" if amount % 2 == 0 else "odd"
        self.notes[kind] = self.notes.get(kind, 0) + 1

    def due(self, day: int) -> Iterator[int]:
        for entry in self.entries:
            if entry.is_due(day):
                yield entry.amount

    def worth(self, day: int) -> int:
        total = super().worth(day) + len(self.notes)
        for amount in self.due(day):
            total = (total * {factor} + amount) % 1_000_003
        return total


def unit{n}(seed: int) -> int:
    account, refused = Account{n}("account {n}", {limit}), 0
    for day in range({days}):
        seed = (seed * {factor} + day) % 997
        try:
            account.book(day, seed)
        except ValueError as error:
            refused += len(str(error))
    both: list[Account] = [account, Account("plain")]
    total = refused + sum(each.worth({modulus}) for each in both)
    return total + unit{earlier}(seed) if seed % 2 else total
"""


def program(lines: int) -> str:
    choices, units, calls = random.Random(1), [], []
    for n in range(1, lines // (UNIT.count("\n") + 1) + 1):
        modulus, factor, days = (choices.randrange(3, 40) for _ in range(3))
        limit, earlier = choices.randrange(500, 990), choices.randrange(n)
        units.append(
            UNIT.format(n=n, modulus=modulus, factor=factor, days=days, limit=limit, earlier=earlier)
        )
        calls.append(f"total = unit{n}(total) % 1_000_003\n")
    return START + "".join(units) + "\n\ntotal = 1\n" + "".join(calls) + "print(total)\n"


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdigit():
        sys.exit(__doc__)
    print(program(int(sys.argv[1])), end="")
