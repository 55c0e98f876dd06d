"""Random choices. All come from `random()`, the one method whose sequence Python keeps across versions."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def between(self, lowest: int, highest: int) -> int:
        return lowest + int(self.fraction() * (highest - lowest + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def weighted(self, choices: Sequence[tuple[int, T]]) -> T:
        return self.pick([item for weight, item in choices for _ in range(weight)])

    def sample(self, items: Sequence[T], most: int) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())[:most]
