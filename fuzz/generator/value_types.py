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


@dataclass(frozen=True)
class DictOf:
    key: Scalar
    value: Type

    def __str__(self) -> str:
        return f"dict[{self.key}, {self.value}]"


@dataclass(frozen=True)
class SetOf:
    """Never part of a value that is printed whole, as its order is CPython's own."""

    item: Scalar

    def __str__(self) -> str:
        return f"set[{self.item}]"


@dataclass(frozen=True)
class FunctionTo:
    """Takes one int. What holds one is never assigned again, which rules out recursion."""

    result: Type

    def __str__(self) -> str:
        return f"Callable[[int], {self.result}]"


@dataclass(frozen=True)
class GeneratorOf:
    item: Type
    sent: Type
    result: Type

    def __str__(self) -> str:
        return f"Generator[{self.item}, {self.sent}, {self.result}]"


@dataclass(frozen=True)
class Attribute:
    name: str
    type: Type
    writable: bool = True


@dataclass(frozen=True)
class Custom:
    """A type that a feature defines. Its constructors are templates."""

    annotation: str
    constructors: tuple[str, ...]
    attributes: tuple[Attribute, ...] = ()
    # Patterns of `match`, in which `{name}` stands for a pattern for that attribute.
    patterns: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.annotation


@dataclass(eq=False)
class Class:
    name: str
    bases: list[Class]
    ancestors: list[Class]
    own_fields: dict[str, Type] = field(default_factory=dict)
    # Properties and class attributes, and the lines that define them.
    own_attributes: list[Attribute] = field(default_factory=list)
    member_lines: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return self.name

    def fields(self) -> dict[str, Type]:
        return {name: held for owner in (*self.ancestors, self) for name, held in owner.own_fields.items()}

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        others = [each for owner in (*self.ancestors, self) for each in owner.own_attributes]
        return (*(Attribute(name, held) for name, held in self.fields().items()), *others)


Type = Scalar | ListOf | TupleOf | UnionOf | DictOf | SetOf | FunctionTo | GeneratorOf | Custom | Class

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
        case ListOf(item) | DictOf(_, item):
            return holds_objects(item)
        case Custom():
            return any(holds_objects(each.type) for each in subject.attributes)
        case TupleOf(parts) | UnionOf(parts):
            return any(map(holds_objects, parts))
    return isinstance(subject, Class)


def needs_annotation(subject: Type) -> bool:
    """Containers are invariant, so an inferred type could be too narrow. A lambda's has no source at all."""
    return isinstance(subject, ListOf | DictOf | FunctionTo)


def shown(text: str, subject: Type) -> str:
    """What to print for a value, so that no address or order of a set appears."""
    match subject:
        case SetOf():
            return f"sorted({text})"
        case FunctionTo():
            return f"{text}(2)"
        case GeneratorOf():
            return f"list({text})"
    return text
