"""Parts of the language that only some programs have. With few at a time, each is used often.

A feature is a module whose `add_to` extends one program's types, definitions and grammar.
"""

from collections.abc import Callable

from ..scope import Program
from . import (
    class_members,
    closures,
    comprehensions,
    context_managers,
    data_classes,
    dicts,
    enums,
    exceptions,
    generators,
    generics,
    matching,
    objects,
    protocols,
    sets,
    slices,
)

# Each with the share of programs that have it.
FEATURES: tuple[tuple[float, Callable[[Program], None]], ...] = (
    (0.45, exceptions.add_to),
    (0.25, context_managers.add_to),
    (0.35, closures.add_to),
    (0.35, generators.add_to),
    (0.25, comprehensions.add_to),
    (0.2, slices.add_to),
    (0.2, dicts.add_to),
    (0.15, sets.add_to),
    (0.2, class_members.add_to),
    (0.15, data_classes.add_to),
    (0.15, enums.add_to),
    (0.15, protocols.add_to),
    (0.15, objects.add_to),
    (0.15, generics.add_to),
    (0.25, matching.add_to),
)


def add_features(program: Program) -> None:
    for share, add_to in FEATURES:
        if program.dice.chance(share):
            add_to(program)
