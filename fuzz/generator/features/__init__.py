"""Parts of the language that only some programs have. With few at a time, each is used often.

A feature is a module whose `add_to` extends one program's types, definitions and grammar.
"""

from collections.abc import Callable

from ..scope import Program
from . import (
    abstract_parameters,
    any_records,
    bare_annotations,
    binary,
    class_members,
    closures,
    comprehensions,
    container_subclasses,
    context_managers,
    copies,
    data_classes,
    deques,
    dicts,
    doctests,
    enums,
    exceptions,
    flags,
    formatting,
    function_tools,
    generators,
    generics,
    heaps,
    inferred_fields,
    inferred_variables,
    inner_classes,
    iterator_tools,
    mappings,
    matching,
    mathematics,
    named_tuples,
    objects,
    protocols,
    reflection,
    sampling,
    sets,
    slices,
    small_statements,
    text_streams,
    typed_dicts,
    unicode_text,
    unpacking,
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
    (0.06, formatting.add_to),
    (0.035, unicode_text.add_to),
    (0.04, binary.add_to),
    (0.06, unpacking.add_to),
    (0.04, small_statements.add_to),
    (0.035, abstract_parameters.add_to),
    (0.03, deques.add_to),
    (0.035, mappings.add_to),
    (0.03, named_tuples.add_to),
    (0.035, iterator_tools.add_to),
    (0.035, function_tools.add_to),
    (0.03, heaps.add_to),
    (0.03, mathematics.add_to),
    (0.02, sampling.add_to),
    (0.03, copies.add_to),
    (0.02, text_streams.add_to),
    (0.08, inferred_variables.add_to),
    (0.04, inferred_fields.add_to),
    (0.04, bare_annotations.add_to),
    (0.04, any_records.add_to),
    (0.03, typed_dicts.add_to),
    (0.02, flags.add_to),
    (0.03, inner_classes.add_to),
    (0.03, container_subclasses.add_to),
    (0.02, reflection.add_to),
    (0.015, doctests.add_to),
)


def add_features(program: Program) -> None:
    for share, add_to in FEATURES:
        if program.dice.chance(share):
            add_to(program)
