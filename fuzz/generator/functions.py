"""Signatures, and the definitions of functions and methods."""

from dataclasses import replace

from .expressions import arguments
from .literals import literal
from .scope import Place, Program, Scope, Signature
from .statements import indented, return_statement, statements
from .value_types import INT, NONE, Class, Scalar


def signature(program: Program, owner: Class | None) -> Signature:
    dice = program.dice
    types = [program.pick_type() for _ in range(dice.between(0, 1) if owner else dice.between(1, 2))]
    if types and not owner and dice.chance(0.5):
        # Two parameters of one type may be aliases.
        types.append(types[0])
    parameters = tuple(Place(program.fresh_name("p"), each) for each in types)
    result = dice.pick([INT, NONE, program.pick_type(), program.pick_type()])
    has_default = bool(types) and isinstance(types[-1], Scalar) and dice.chance(0.5)
    return Signature(
        program.fresh_name("method" if owner else "function"), parameters, result, owner, has_default
    )


def header(scope: Scope, defined: Signature) -> str:
    parameters = [f"{each.text}: {each.type}" for each in defined.parameters]
    if defined.last_has_default and isinstance(last := defined.parameters[-1].type, Scalar):
        parameters[-1] += f" = {literal(scope.dice, last)}"
    return (
        f"def {defined.name}({', '.join(['self'] * bool(defined.owner) + parameters)}) -> {defined.result}:"
    )


def inherited_call(scope: Scope, method: Signature, owner: Class) -> list[str]:
    given = arguments(scope, method, 1)
    call = scope.dice.weighted(
        [
            (6, f"super().{method.name}({given})"),
            (1, f"super({owner}, self).{method.name}({given})"),
            (1, f"{method.owner}.{method.name}(self{given and ', '}{given})"),
        ]
    )
    return [call if method.result == NONE else f"{scope.declare(method.result)} = {call}"]


def definition(module: Scope, defined: Signature, least_lines: int, owner: Class | None = None) -> list[str]:
    """`owner` is the class of a method: the signature's own, or one that overrides it."""
    dice = module.dice
    rebound = [each.text for each in dice.sample(module.globals, 2 if dice.chance(0.35) else 0)]
    receiver = (Place("self", owner, False),) if owner else ()
    scope = replace(
        module,
        globals=tuple(replace(each, writable=each.text in rebound) for each in module.globals),
        locals=(*receiver, *defined.parameters),
        result=defined.result,
    )
    body = [f"global {', '.join(rebound)}"] if rebound else []
    if owner and owner is not defined.owner and dice.chance(0.8):
        body += inherited_call(scope, defined, owner)
    body += statements(scope, least_lines)
    label = f"{owner}.{defined.name}" if owner else defined.name
    shown = [f'"{label}"', *(each.text for each in scope.locals[len(receiver) :][-3:])]
    body.append(f"print({', '.join(shown)})")
    if defined.result != NONE:
        body.append(return_statement(scope))
    return [header(scope, defined), *indented(body)]
