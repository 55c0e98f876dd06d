"""Values that are written without an annotation, and get their types from later uses."""

from dataclasses import dataclass

IMPORTS = "from collections import defaultdict, deque"


@dataclass(frozen=True)
class Start:
    """In the templates, `IT` is the variable or field, `KEY` a `K` and `ITEM` a `T`."""

    value: str
    writes: tuple[str, ...]
    reads: tuple[str, ...]


STARTS = (
    Start(
        "`[];[];list()`",
        ("IT.append(ITEM)", "IT.insert(0, ITEM)", "IT.extend([ITEM])", "IT += [ITEM]", "IT = IT + [ITEM]"),
        ("IT", "IT[-1:]", "[each for each in IT]", "IT[0] if IT else None"),
    ),
    Start("[]", ("IT.append((KEY, ITEM))",), ("IT", "dict(IT)", "[first for first, _ in IT]")),
    Start(
        "`{};{};dict()`",
        ("IT[KEY] = ITEM", "IT.setdefault(KEY, ITEM)", "IT.update({KEY: ITEM})"),
        ("IT", "sorted(IT)", "list(IT.values())"),
    ),
    Start("{}", ("IT[KEY] = IT.get(KEY, 0) + 1",), ("IT", "sum(IT.values())")),
    Start("{}", ("IT.setdefault(KEY, []).append(ITEM)", "IT[KEY] = [ITEM]"), ("IT",)),
    Start("set()", ("IT.add(KEY)", "IT.update([KEY])", "IT |= {KEY}"), ("sorted(IT)", "len(IT)")),
    Start("deque()", ("IT.append(ITEM)", "IT.appendleft(ITEM)", "IT.extend([ITEM])"), ("IT", "list(IT)")),
    Start("defaultdict(list)", ("IT[KEY].append(ITEM)", "IT[KEY] += [ITEM]"), ("dict(IT)", "sorted(IT)")),
    Start("defaultdict(int)", ("IT[KEY] += 1",), ("dict(IT)", "sum(IT.values())")),
    Start("defaultdict(set)", ("IT[KEY].add(KEY)",), ("[sorted(each) for each in IT.values()]",)),
    Start("[None] * 3", ("IT[tick() % 3] = ITEM",), ("IT", "[each for each in IT if each is not None]")),
    Start("[[] for _ in range(3)]", ("IT[tick() % 3].append(ITEM)",), ("IT", "[len(row) for row in IT]")),
    Start("[{} for _ in range(2)]", ("IT[tick() % 2][KEY] = ITEM",), ("IT",)),
    Start("None", ("IT = ITEM", "if IT is None: IT = ITEM"), ("IT", "IT is None")),
)


def spelt(template: str, subject: str, key: str = "", item: str = "") -> str:
    return template.replace("ITEM", item).replace("KEY", key).replace("IT", subject)
