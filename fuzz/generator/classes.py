"""Class hierarchies, and the definitions of their classes."""

from dataclasses import replace

from .dice import Dice
from .expressions import expression, fill
from .scope import Place, Program, Scope
from .statements import indented
from .value_types import INT, NONE, Class, UnionOf, holds_objects, shown

# The bases of each class, by index. Any order of bases may be tried, as C3 decides what is valid.
SHAPES: tuple[list[list[int]], ...] = (
    [[], [0], [0], [1, 2]],
    [[], [0], [0], [1, 2]],
    [[], [], [0, 1]],
    [[], [0], [], [1, 2]],
    [[], [0], [1]],
)


def hierarchy(dice: Dice) -> list[Class]:
    """A basic shape, and perhaps one more class with any bases."""
    shape = dice.pick(SHAPES)
    if dice.chance(0.6):
        shape = [*shape, dice.sample(range(len(shape)), dice.between(2, 3))]
    classes: list[Class] = []
    models: list[type] = []
    for wanted in shape:
        name, bases = "ABCDEFGH"[len(classes)], dice.sample(wanted, len(wanted))
        while (model := linearized(name, [models[base] for base in bases])) is None:
            bases.pop()
        ancestors = [classes[models.index(ancestor)] for ancestor in model.__mro__[1:-1]]
        classes.append(Class(name, [classes[base] for base in bases], ancestors))
        models.append(model)
    return classes


def linearized(name: str, bases: list[type]) -> type | None:
    try:
        return type(name, tuple(bases), {})
    except TypeError:
        return None


def add_fields(program: Program, owner: Class) -> None:
    """A field that holds an object is optional, so that construction ends."""
    dice = program.dice
    plain = [each for each in program.types if not holds_objects(each)]
    link = UnionOf((dice.pick(program.classes), NONE))
    for _ in range(1 if owner.bases else 2):
        owner.own_fields[program.fresh_name("f")] = dice.pick([INT, link, dice.pick(plain), dice.pick(plain)])


def initializer(module: Scope, owner: Class) -> list[str]:
    """Cooperative: the `__init__` after a root's is `object`'s or another root's, so it gets no argument."""
    scope = replace(module, locals=(Place("n", INT),), callees=())
    body = [
        f"self.{name}: {held} = {'None' if holds_objects(held) else expression(scope, held, 1)}"
        for name, held in owner.own_fields.items()
    ]
    passed = fill(scope, "n $add $small") if owner.bases else ""
    body.insert(scope.dice.between(0, len(body)), f"super().__init__({passed})")
    counters = [name for name, held in owner.fields().items() if held == INT and name not in owner.own_fields]
    if counters and scope.dice.chance(0.5):
        body.append(f"self.{scope.dice.pick(counters)} += tick()")
    return [f"def __init__(self, n: int = {scope.dice.between(0, 9)}) -> None:", *indented(body)]


def representation(owner: Class) -> list[str]:
    """Shows every field, but follows no link, as links may form a cycle."""
    parts = [
        f"{{self.{name} is None}}" if holds_objects(held) else f"{{{shown(f'self.{name}', held)}!r}}"
        for name, held in owner.fields().items()
    ]
    return ["def __repr__(self) -> str:", f'    return f"{owner}({", ".join(parts)})"']


def class_definition(module: Scope, owner: Class, methods: list[str]) -> list[str]:
    bases = f"({', '.join(map(str, owner.bases))})" if owner.bases else ""
    body = [*owner.member_lines, *initializer(module, owner), *representation(owner), *methods]
    return [f"class {owner}{bases}:", *indented(body)]
