"""Variables whose types come from later statements, loops and closures."""

from ..late_types import IMPORTS, STARTS, spelt
from ..scope import Program, Scope
from ..templates import over_types

SURROUNDINGS = (
    *["WRITE"] * 2,
    "if $bool:\n    WRITE",
    "for #turn in range($small):\n    print(READ)\n    WRITE",
    "try:\n    WRITE\nfinally:\n    print(READ)",
)


def late_variable(scope: Scope) -> list[str] | None:
    dice, start = scope.dice, scope.dice.pick(STARTS)
    lines = [f"#late = {start.value}"]
    for _ in range(dice.between(1, 3)):
        write, around = dice.pick(start.writes), dice.pick(SURROUNDINGS)
        if dice.chance(0.3):
            name = scope.program.fresh_name("fill")
            rebinds = write.startswith(("IT ", "if "))
            shared = f"    {'nonlocal' if scope.in_function else 'global'} IT\n" if rebinds else ""
            around = f"def {name}() -> None:\n{shared}    WRITE\n{name}()"
        lines.append(
            spelt(around.replace("WRITE", write).replace("READ", dice.pick(start.reads)), "#late", "$K", "$T")
        )
    lines.append(spelt(f"print({dice.pick(start.reads)})", "#late"))
    return over_types("\n".join(lines))(scope)


def add_to(program: Program) -> None:
    program.define(IMPORTS)
    program.grammar.simple_statements.append((7, late_variable))
