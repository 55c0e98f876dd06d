"""The types of a generated program. `str` gives a type's annotation."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Scalar:
    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class ListOf:
    """Never empty, so that any index modulo the length is valid."""

    item: Type

    def __str__(self) -> str:
        return f"list[{self.item}]"


@dataclass(frozen=True)
class TupleOf:
    items: tuple[Type, ...]

    def __str__(self) -> str:
        return f"tuple[{', '.join(map(str, self.items))}]"


@dataclass(frozen=True)
class UnionOf:
    members: tuple[Type, ...]

    def __str__(self) -> str:
        return " | ".join(map(str, self.members))

    def without(self, member: Type) -> Type:
        rest = tuple(other for other in self.members if other != member)
        return rest[0] if len(rest) == 1 else UnionOf(rest)


@dataclass(eq=False)
class Class:
    name: str
    bases: list[Class]
    ancestors: list[Class]
    own_fields: dict[str, Type] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name

    def fields(self) -> dict[str, Type]:
        return {name: held for owner in (*self.ancestors, self) for name, held in owner.own_fields.items()}


Type = Scalar | ListOf | TupleOf | UnionOf | Class

INT, FLOAT, BOOL, STR, NONE = map(Scalar, ("int", "float", "bool", "str", "None"))


def fits(given: Type, wanted: Type) -> bool:
    """Whether a value passes unchanged. A bool is no int and an int no float, as Terrace converts those."""
    if isinstance(given, UnionOf):
        return all(fits(member, wanted) for member in given.members)
    if isinstance(wanted, UnionOf):
        return any(fits(given, member) for member in wanted.members)
    return given == wanted or (isinstance(given, Class) and wanted in given.ancestors)


def holds_objects(subject: Type) -> bool:
    match subject:
        case ListOf(item):
            return holds_objects(item)
        case TupleOf(parts) | UnionOf(parts):
            return any(map(holds_objects, parts))
    return isinstance(subject, Class)
