"""What the code at one point of a program may name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .dice import Dice
from .value_types import INT, Class, ListOf, TupleOf, Type, fits


@dataclass(frozen=True)
class Place:
    """A variable, field or item. Reading one has no effect, and its text has no quotes."""

    text: str
    type: Type
    writable: bool = True


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[Place, ...]
    result: Type
    owner: Class | None
    last_has_default: bool


@dataclass(frozen=True)
class Program:
    dice: Dice
    classes: list[Class]
    # Few types, so that values often meet and alias.
    types: list[Type]
    numbers: Iterator[int]
    intended_exception: str | None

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
    locals: tuple[Place, ...] = ()
    # Only those declared earlier, which rules out recursion.
    callees: tuple[Signature, ...] = ()
    result: Type | None = None
    in_loop: bool = False
    nesting: int = 0

    @property
    def dice(self) -> Dice:
        return self.program.dice

    def declare(self, declared: Type) -> str:
        name = self.program.fresh_name("v")
        self.locals += (Place(name, declared),)
        return name

    def inner(self, *bound: Place) -> Scope:
        """The scope of a nested block, in which `bound` hides any locals of the same names."""
        hidden = [place.text for place in bound]
        visible = [place for place in self.locals if place.text not in hidden]
        return replace(self, locals=(*visible, *bound), nesting=self.nesting + 1)

    def loop_body(self, *bound: Place) -> Scope:
        return replace(self.inner(*bound), in_loop=True)

    def parts(self, whole: Place) -> list[Place]:
        match whole.type:
            case Class() as owner:
                return [Place(f"{whole.text}.{name}", held) for name, held in owner.fields().items()]
            case TupleOf(items):
                return [Place(f"{whole.text}[{index}]", item, False) for index, item in enumerate(items)]
            case ListOf(item):
                computed = [f"{local.text} % len({whole.text})" for local in self.locals if local.type == INT]
                return [Place(f"{whole.text}[{self.dice.pick(['0', '-1', *computed[-2:]])}]", item)]
        return []

    def places(self) -> list[Place]:
        """Variables, and paths of up to two steps from them. Locals are repeated, to be chosen more often."""
        variables = [*self.globals, *self.locals]
        parts = [part for variable in variables for part in self.parts(variable)]
        return [*self.locals, *variables, *parts, *(deeper for part in parts for deeper in self.parts(part))]

    def pick_place(self, *kinds: type) -> Place | None:
        found = [place for place in self.places() if isinstance(place.type, kinds)]
        return self.dice.pick(found) if found else None

    def readable(self, wanted: Type) -> str | None:
        found = [place.text for place in self.places() if fits(place.type, wanted)]
        return self.dice.pick(found) if found else None

    def writable(self) -> list[Place]:
        return [place for place in self.places() if place.writable]
