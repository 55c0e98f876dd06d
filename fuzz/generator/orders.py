"""Class hierarchies whose constructors print the method resolution order, and what CPython makes of them."""

import sys
from dataclasses import dataclass
from typing import Any

from .dice import Dice

HEADER = ["from abc import ABC", "from typing import Generic, TypeVar", 'T = TypeVar("T")']


@dataclass(frozen=True)
class Draft:
    name: str
    header: str
    is_generic: bool
    # Whether an ancestor's `T` is `int`. Then all are, so that no class inherits one base at two types.
    fixes_parameter: bool

    def definition(self) -> list[str]:
        return [
            self.header,
            "    def __init__(self) -> None:",
            f'        print("{self.name}", end=" ")',
            "        super().__init__()",
        ]

    def use(self) -> list[str]:
        return [f"{self.name}{'[int]' * self.is_generic}()", "print()"]


@dataclass(frozen=True)
class Hierarchy:
    seed: int
    orders: dict[Draft, list[str]]
    # The class that CPython refuses, which ends the hierarchy.
    refused: Draft | None

    def definitions(self) -> list[str]:
        return [line for each in self.orders for line in each.definition()]

    def uses(self) -> list[str]:
        return [line for each in self.orders for line in each.use()]

    def output(self) -> str:
        return "".join(f"{' '.join(order)} \n" for order in self.orders.values())


def draft_class(dice: Dice, name: str, earlier: list[Draft], library_bases: list[str]) -> Draft:
    bases = dice.sample(earlier, dice.weighted([(2, 0), (3, 1), (6, 2), (3, 3), (1, 4)]))
    if dice.chance(0.85):
        # With subclasses first, an order exists more often, and a conflict is a subtler one.
        bases.sort(key=earlier.index, reverse=True)
    if bases and dice.chance(0.01):
        bases.append(dice.pick(bases))
    has_generic_base = any(base.is_generic for base in bases)
    fixes = any(base.fixes_parameter for base in bases) or (has_generic_base and dice.chance(0.4))
    listed = [base.name + ("[int]" if fixes else "[T]") * base.is_generic for base in bases]
    for extra in dice.sample(library_bases, len(library_bases)):
        if dice.chance(0.03 if extra == "object" else 0.3):
            listed.insert(len(listed) if dice.chance(0.7) else dice.between(0, len(listed)), extra)
    is_generic = any(base.endswith("[T]") for base in listed)
    parameters = ""
    # The dice come first, so that a seed gives the same classes on every version.
    if listed[-1:] == ["Generic[T]"] and dice.chance(0.5) and sys.version_info >= (3, 12):
        parameters, listed = "[T]", listed[:-1]
    return Draft(name, f"class {name}{parameters}({', '.join(listed)}):", is_generic, fixes)


def generate_hierarchy(seed: int) -> Hierarchy:
    dice = Dice(seed)
    library_bases = [base for base in ("ABC", "Generic[T]", "object") if dice.chance(0.4)]
    namespace: dict[str, Any] = {"__name__": "hierarchy"}
    exec("\n".join(HEADER), namespace)
    orders: dict[Draft, list[str]] = {}
    for letter in "ABCDEFGHIJ"[: dice.between(4, 10)]:
        drafted = draft_class(dice, f"{letter}{seed}", list(orders), library_bases)
        try:
            exec("\n".join(drafted.definition()), namespace)
        except TypeError:
            return Hierarchy(seed, orders, drafted)
        ancestors = namespace[drafted.name].__mro__
        orders[drafted] = [each.__name__ for each in ancestors if each.__module__ == "hierarchy"]
    return Hierarchy(seed, orders, None)
