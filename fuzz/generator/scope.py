"""What the code at one point of a program may name."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from .dice import Dice
from .value_types import (
    INT,
    Class,
    Custom,
    FunctionTo,
    GeneratorOf,
    ListOf,
    Scalar,
    TupleOf,
    Type,
    fits,
    shown,
)

# The base of the exceptions that a function may let out.
TROUBLE = "Trouble"


@dataclass(frozen=True)
class Place:
    """A variable, field or item. Reading one has no effect, and its text has no quotes."""

    text: str
    type: Type
    writable: bool = True
    # A variable without an annotation, whose type to a checker may be narrower than `type`.
    is_inferred: bool = False
    is_narrowed: bool = False

    def shown(self) -> str:
        return shown(self.text, self.type)


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[Place, ...]
    result: Type
    owner: Class | None
    last_has_default: bool = False
    # `classmethod` or `staticmethod`.
    decorator: str | None = None
    raises: bool = False


# A rule gives None where it does not apply.
ExpressionRule = Callable[["Scope", Type, int], str | None]
StatementRule = Callable[["Scope"], list[str] | None]


@dataclass
class Grammar:
    """The forms that one program may take: the core's, and those that its features add."""

    holes: dict[str, Type]
    operations: dict[Type, tuple[str, ...]]
    expressions: list[tuple[int, ExpressionRule]]
    simple_statements: list[tuple[int, StatementRule]]
    compound_statements: list[tuple[int, StatementRule]]
    # Types that only parameters or results have.
    parameter_types: list[Type] = field(default_factory=list)
    result_types: list[Type] = field(default_factory=list)
    method_decorators: list[str] = field(default_factory=list)
    functions_may_raise: bool = False
    # Holes whose text a function makes, such as a format's spec.
    makers: dict[str, Callable[[Scope], str]] = field(default_factory=dict)

    def add_operations(self, result: Type, *templates: str) -> None:
        self.operations[result] = (*self.operations.get(result, ()), *templates)


@dataclass(frozen=True)
class Program:
    dice: Dice
    classes: list[Class]
    # Few types, so that values often meet and alias.
    types: list[Type]
    numbers: Iterator[int]
    intended_exception: str | None
    grammar: Grammar
    # What features need in the program: fixed source, module variables, and functions to be written.
    definitions: list[str] = field(default_factory=list)
    global_types: list[Type] = field(default_factory=list)
    signatures: list[Signature] = field(default_factory=list)

    def define(self, source: str) -> None:
        if source not in self.definitions:
            self.definitions.append(source)

    def add_type(self, added: Type, *containers: Type) -> None:
        """Adds a type with a variable of it, and perhaps a type that contains it."""
        self.types.extend([added, added, *self.dice.sample(containers, self.dice.between(0, 1))])
        self.global_types.append(added)

    def fresh_name(self, prefix: str) -> str:
        return f"{prefix}{next(self.numbers)}"

    def pick_type(self) -> Type:
        return self.dice.pick(self.types)

    def subclasses(self, base: Class) -> list[Class]:
        return [candidate for candidate in self.classes if fits(candidate, base)]


@dataclass
class Scope:
    program: Program
    globals: tuple[Place, ...] = ()
    # The variables of enclosing functions.
    captured: tuple[Place, ...] = ()
    locals: tuple[Place, ...] = ()
    # Only those declared earlier, which rules out recursion.
    callees: tuple[Signature, ...] = ()
    result: Type | None = None
    generator: GeneratorOf | None = None
    # The exceptions that something around this point catches.
    caught: tuple[str, ...] = ()
    in_function: bool = False
    in_loop: bool = False
    nesting: int = 0

    @property
    def dice(self) -> Dice:
        return self.program.dice

    def declare(self, declared: Type, annotated: bool = False) -> str:
        name = self.program.fresh_name("v")
        is_inferred = not annotated and not isinstance(declared, Scalar)
        self.locals += (Place(name, declared, not isinstance(declared, FunctionTo), is_inferred),)
        return name

    def safe_callees(self) -> list[Signature]:
        return [callee for callee in self.callees if not callee.raises or TROUBLE in self.caught]

    def inner(self, *bound: Place) -> Scope:
        """The scope of a nested block, in which `bound` hides any locals of the same names."""
        hidden = [place.text for place in bound]
        visible = [place for place in self.locals if place.text not in hidden]
        return replace(self, locals=(*visible, *bound), nesting=self.nesting + 1)

    def loop_body(self, *bound: Place) -> Scope:
        return replace(self.inner(*bound), in_loop=True)

    def catching(self, *exceptions: str) -> Scope:
        return replace(self.inner(), caught=(*self.caught, *exceptions))

    def deferred(self, *parameters: Place) -> Scope:
        """The scope of code that runs later, when no narrowing, loop or handler around it holds."""
        outer = tuple(place for place in self.locals if not place.is_narrowed)
        return Scope(
            self.program,
            globals=self.globals if self.in_function else (*self.globals, *outer),
            captured=(*self.captured, *outer) if self.in_function else (),
            locals=parameters,
            callees=self.callees,
            in_function=True,
            nesting=self.nesting,
        )

    def parts(self, whole: Place) -> list[Place]:
        match whole.type:
            case Class() | Custom() as owner:
                return [
                    Place(f"{whole.text}.{each.name}", each.type, each.writable) for each in owner.attributes
                ]
            case TupleOf(items):
                return [Place(f"{whole.text}[{index}]", item, False) for index, item in enumerate(items)]
            case ListOf(item):
                computed = [f"{local.text} % len({whole.text})" for local in self.locals if local.type == INT]
                return [Place(f"{whole.text}[{self.dice.pick(['0', '-1', *computed[-2:]])}]", item)]
        return []

    def places(self) -> list[Place]:
        """Variables, and paths of up to two steps from them. Locals are repeated, to be chosen more often."""
        variables = [*self.globals, *self.captured, *self.locals]
        parts = [part for variable in variables for part in self.parts(variable)]
        deeper = [each for part in parts for each in self.parts(part)]
        return [*self.captured, *self.locals, *variables, *parts, *deeper]

    def pick_place(self, *kinds: type) -> Place | None:
        found = [place for place in self.places() if isinstance(place.type, kinds)]
        return self.dice.pick(found) if found else None

    def readable(self, wanted: Type) -> str | None:
        found = [place.text for place in self.places() if fits(place.type, wanted)]
        return self.dice.pick(found) if found else None

    def writable(self) -> list[Place]:
        return [place for place in self.places() if place.writable]
