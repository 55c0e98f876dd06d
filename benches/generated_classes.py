"""Writes programs with very many classes. Each function returns the file to run.

usage: python3 benches/generated_classes.py modules|chain|bases SIZE FOLDER
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

CLASSES_PER_MODULE = 25

CORE = """\
from typing import Protocol


class Weighed(Protocol):
    def weight(self) -> int: ...


class Part:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def weight(self) -> int:
        return self.seed

    @property
    def label(self) -> str:
        return "part"


class Doubled(Part):
    def weight(self) -> int:
        return 2 * super().weight()


def total(items: list[Weighed]) -> int:
    return sum(item.weight() for item in items)
"""

PART = """
class C{index}({bases}):
    def __init__(self, seed: int) -> None:
        super().__init__(seed + {index})
        self.size_{unique} = seed % 7

    def weight(self) -> int:
        return super().weight() + self.own_{unique}()

    def own_{unique}(self) -> int:
        return self.size_{unique}

    @property
    def label(self) -> str:
        return "{unique}"
"""

CHECKSUM = """
def checksum() -> int:
    parts: list[core.Part] = [{objects}]
    own = sum(len(part.label) for part in parts if isinstance(part, C0))
    return own + core.total([part for part in parts])
"""


def write(folder: Path, name: str, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.py"
    path.write_text(text, encoding="utf-8")
    return path


def modules(count: int, folder: Path) -> Path:
    """One hierarchy over `count` modules, in which every class is made and every method may run."""
    choices = random.Random(1)
    write(folder, "core", CORE)
    for module in range(count):
        earlier = f"m{choices.randrange(module)}" if module else None
        text = "import core\n" + (f"import {earlier}\n" if earlier else "")
        for index in range(CLASSES_PER_MODULE):
            if index == 0:
                bases = f"{earlier}.C0" if earlier else "core.Part"
            elif index % 5 == 4:
                bases = f"C{choices.randrange(4)}, core.Doubled"
            else:
                bases = f"C{choices.randrange(index)}"
            text += PART.format(index=index, bases=bases, unique=f"{module}_{index}")
        objects = ", ".join(f"C{index}({module})" for index in range(CLASSES_PER_MODULE))
        write(folder, f"m{module}", text + CHECKSUM.format(objects=objects))
    uses = [f"import m{module}\ntotal += m{module}.checksum()\n" for module in range(count)]
    return write(folder, "main", "total = 0\n" + "".join(uses) + "print(total)\n")


def chain(depth: int, folder: Path) -> Path:
    """Each class derives from the last, and adds a field and a step to a chain of `super()` calls."""
    text = "class C0:\n    def __init__(self) -> None:\n        self.f0 = 0\n"
    text += "    def total(self) -> int:\n        return 0\n"
    for index in range(1, depth):
        text += f"class C{index}(C{index - 1}):\n"
        text += (
            f"    def __init__(self) -> None:\n        super().__init__()\n        self.f{index} = {index}\n"
        )
        text += f"    def total(self) -> int:\n        return super().total() + self.f{index}\n"
    middle, last = f"C{depth // 2}", f"C{depth - 1}"
    text += f"items: list[C0] = [C0(), {middle}(), {last}()]\n"
    text += f"print([item.total() for item in items], [isinstance(item, {middle}) for item in items])\n"
    return write(folder, "main", text)


def bases(count: int, folder: Path) -> Path:
    """One class derives from `count` others, which share a base and call each other through `super()`."""
    text = "class Root:\n    def __init__(self) -> None:\n        self.order: list[int] = []\n"
    text += "    def total(self) -> int:\n        return 0\n"
    for index in range(count):
        text += f"class B{index}(Root):\n    def __init__(self) -> None:\n        super().__init__()\n"
        text += f"        self.f{index} = {index}\n        self.order.append({index})\n"
        text += f"    def total(self) -> int:\n        return super().total() + self.f{index}\n"
    text += f"class All({', '.join(f'B{index}' for index in range(count))}):\n    pass\n"
    text += f"def last(item: B{count - 1}) -> int:\n    return item.f{count - 1}\n"
    text += f"whole = All()\nprint(whole.total(), B1().total(), last(whole), last(B{count - 1}()))\n"
    text += f"print(whole.order == list(range({count}))[::-1], isinstance(whole, B{count // 2}))\n"
    return write(folder, "main", text)


SHAPES: dict[str, Callable[[int, Path], Path]] = {"modules": modules, "chain": chain, "bases": bases}

if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in SHAPES:
        sys.exit(__doc__)
    print(SHAPES[sys.argv[1]](int(sys.argv[2]), Path(sys.argv[3])))
