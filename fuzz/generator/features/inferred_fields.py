"""Fields whose types come from other methods, a subclass, or code outside the class."""

from ..expressions import fill
from ..late_types import IMPORTS, STARTS, spelt
from ..scope import Program, Scope
from ..statements import indented
from ..templates import choose_types, sequence_of, with_types


def add_store(program: Program) -> None:
    dice, name, types = program.dice, program.fresh_name("Store"), choose_types(program)
    fields = {program.fresh_name("late"): dice.pick(STARTS) for _ in range(dice.between(1, 3))}
    own = {f"self.{field}": start for field, start in fields.items()}
    reads = ", ".join(spelt(dice.pick(start.reads), field) for field, start in own.items())
    initializer = [
        "def __init__(self) -> None:",
        *(f"    {field} = {start.value}" for field, start in own.items()),
    ]
    show = ["def show(self) -> None:", f"    print({reads})"]
    put = [
        "def put(self, key: @K, item: @T) -> None:",
        *indented([spelt(dice.pick(start.writes), field, "key", "item") for field, start in own.items()]),
    ]
    if dice.chance(0.3):
        lines = [
            f"class Base{name}:",
            *indented(initializer + show),
            f"class {name}(Base{name}):",
            *indented(put),
        ]
    else:
        lines = [
            f"class {name}:",
            *indented([line for each in dice.sample([initializer, show, put], 3) for line in each]),
        ]
    program.define(fill(Scope(program), with_types(program, "\n".join(lines), types)))
    outside = [
        spelt(dice.pick(start.writes), f"#store.{field}", "$K", "$T") for field, start in fields.items()
    ]
    steps = (*["#store.put($K, $T)"] * 3, "#store.show()", *outside)
    program.grammar.simple_statements.append(
        (3, sequence_of(f"#store = {name}()", steps, "#store.show()", types))
    )


def add_to(program: Program) -> None:
    program.define(IMPORTS)
    for _ in range(program.dice.between(1, 2)):
        add_store(program)
