"""Signatures, and the definitions of functions and methods."""

from dataclasses import replace

from .expressions import arguments, expression
from .literals import literal
from .scope import TROUBLE, Place, Program, Scope, Signature
from .statements import indented, return_statement, statements
from .value_types import INT, NONE, Class, FunctionTo, GeneratorOf, Scalar, Type

RECEIVERS = {None: ["self"], "classmethod": ["cls"], "staticmethod": []}


def signature(program: Program, owner: Class | None) -> Signature:
    dice, grammar = program.dice, program.grammar
    count = dice.between(0, 1) if owner else dice.between(1, 2)
    types = [dice.pick(program.types + grammar.parameter_types) for _ in range(count)]
    if types and not owner and dice.chance(0.5):
        # Two parameters of one type may be aliases.
        types.append(types[0])
    return Signature(
        program.fresh_name("method" if owner else "function"),
        tuple(Place(program.fresh_name("p"), each, not isinstance(each, FunctionTo)) for each in types),
        dice.pick([INT, NONE, program.pick_type(), program.pick_type(), *grammar.result_types]),
        owner,
        last_has_default=bool(types) and isinstance(types[-1], Scalar) and dice.chance(0.5),
        decorator=dice.pick([None, *grammar.method_decorators]) if owner else None,
        raises=grammar.functions_may_raise and dice.chance(0.4),
    )


def header(scope: Scope, defined: Signature) -> list[str]:
    parameters = [f"{each.text}: {each.type}" for each in defined.parameters]
    if defined.last_has_default and isinstance(last := defined.parameters[-1].type, Scalar):
        parameters[-1] += f" = {literal(scope.dice, last)}"
    receiver = RECEIVERS[defined.decorator] if defined.owner else []
    line = f"def {defined.name}({', '.join(receiver + parameters)}) -> {defined.result}:"
    return [f"@{defined.decorator}", line] if defined.decorator else [line]


def bind_result(scope: Scope, call: str, result: Type) -> str:
    """A statement that keeps what a call gives. For a generator, that is what it returns."""
    if isinstance(result, GeneratorOf):
        return bind_result(scope, f"yield from {call}", result.result)
    return call if result == NONE else f"{scope.declare(result)} = {call}"


def inherited_call(scope: Scope, method: Signature, owner: Class) -> str:
    given = arguments(scope, method, 1)
    receiver = "" if method.decorator else f"self{given and ', '}"
    forms = [(1, f"{method.owner}.{method.name}({receiver}{given})")]
    for name in RECEIVERS[method.decorator]:
        forms += [
            (6, f"super().{method.name}({given})"),
            (1, f"super({owner}, {name}).{method.name}({given})"),
        ]
    return bind_result(scope, scope.dice.weighted(forms), method.result)


def rebinding(scope: Scope, variables: tuple[Place, ...], chance: float) -> tuple[Place, ...]:
    """The variables of an outer scope, of which at most two are still writable."""
    candidates = [each for each in variables if each.writable and not each.is_inferred]
    rebound = scope.dice.sample(candidates, 2 if scope.dice.chance(chance) else 0)
    return tuple(replace(each, writable=each in rebound) for each in variables)


def body_scope(outer: Scope, defined: Signature, receiver: tuple[Place, ...]) -> Scope:
    scope = outer.deferred(*receiver, *defined.parameters)
    scope.globals, scope.captured = (
        rebinding(scope, scope.globals, 0.35),
        rebinding(scope, scope.captured, 0.8),
    )
    scope.caught = (TROUBLE,) if defined.raises else ()
    scope.generator = defined.result if isinstance(defined.result, GeneratorOf) else None
    scope.result = scope.generator.result if scope.generator else defined.result
    return scope


def definition(outer: Scope, defined: Signature, least_lines: int, owner: Class | None = None) -> list[str]:
    """`owner` is the class of a method: the signature's own, or one that overrides it."""
    receiver = (Place("self", owner, False),) if owner and not defined.decorator else ()
    scope = body_scope(outer, defined, receiver)
    body = [
        f"{keyword} {names}"
        for keyword, variables in (("global", scope.globals), ("nonlocal", scope.captured))
        if (names := ", ".join(each.text for each in variables if each.writable))
    ]
    if owner and owner is not defined.owner and scope.dice.chance(0.8):
        body.append(inherited_call(scope, defined, owner))
    body += statements(scope, least_lines)
    if scope.generator:
        body.append(f"yield {expression(scope, scope.generator.item, 1)}")
    label = f"{owner}.{defined.name}" if owner else defined.name
    state = [f'"{label}"', *(each.shown() for each in scope.locals[len(receiver) :][-3:])]
    if defined.decorator == "classmethod":
        state.append("cls.__name__")
    body.append(f"print({', '.join(state)})")
    if scope.result != NONE:
        body.append(return_statement(scope))
    return [*header(scope, defined), *indented(body)]
