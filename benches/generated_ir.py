"""Generates modules of func, arith and cf ops, in which canonicalize and cse have about a fifth to remove."""

import random
from collections.abc import Iterator

OPS_PER_BLOCK = 40
BINARY_OPS = ("addi", "andi", "muli", "ori", "subi", "xori")


class Function:
    """A chain of loops. Each op uses the one before, so none is dead."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.count = 0
        self.lines: list[str] = []

    def emit(self, op: str) -> str:
        self.count += 1
        self.lines.append(f"  %v{self.count} = arith.{op} : i64")
        return f"%v{self.count}"

    def step(self, recent: list[str]) -> str:
        op, last, roll = self.chance.choice(BINARY_OPS), recent[-1], self.chance.randrange(100)
        if roll < 15:
            constant = self.emit(f"constant {self.chance.choice((0, 1, 3, 100))}")
            return self.emit(f"{self.chance.choice(('addi', 'ori', 'xori'))} {last}, {constant}")
        if roll < 25:
            twice = [self.emit(f"{op} {last}, %limit") for _ in range(2)]
            return self.emit(f"muli {twice[0]}, {twice[1]}")
        return self.emit(f"{op} {last}, {self.chance.choice(recent[-8:-1])}")

    def loop(self, number: int) -> None:
        self.lines.append(f"^loop{number}(%carried{number}: i64):")
        recent, end = ["%seed", "%limit", f"%carried{number}"], self.count + OPS_PER_BLOCK - 2
        while self.count < end:
            recent.append(self.step(recent))
        done = self.emit(f"cmpi slt, {recent[-1]}, %limit")
        passed = f"({recent[-1]} : i64)"
        self.lines.append(f"  cf.cond_br {done}, ^loop{number + 1}{passed}, ^loop{number}{passed}")


def module(ops: int, ops_per_function: int, seed: int = 0) -> Iterator[str]:
    """The text of each function."""
    chance, loops = random.Random(seed), max(1, ops_per_function // OPS_PER_BLOCK)
    for index in range(max(1, ops // ops_per_function)):
        function = Function(chance)
        for number in range(loops):
            function.loop(number)
        head = f"func.func @chain{index}(%seed: i64, %limit: i64) -> i64 {{\n  cf.br ^loop0(%seed : i64)"
        tail = f"^loop{loops}(%result: i64):\n  return %result : i64\n}}\n"
        yield "\n".join([head, *function.lines, tail])
