"""Generators, and the code that drives them. Each that starts is exhausted or closed."""

from dataclasses import replace

from ..expressions import call_of, expression, fill
from ..functions import bind_result, signature
from ..scope import TROUBLE, Place, Program, Scope, Signature
from ..statements import block, indented, loop_tail
from ..value_types import INT, NONE, STR, GeneratorOf, ListOf, Type, UnionOf
from . import exceptions

OPTIONAL_INT: Type = UnionOf((INT, NONE))


def pick_generator(scope: Scope) -> tuple[Signature, GeneratorOf] | None:
    found = [(each, each.result) for each in scope.safe_callees() if isinstance(each.result, GeneratorOf)]
    return scope.dice.pick(found) if found else None


def yielding(scope: Scope) -> list[str] | None:
    if scope.generator is None:
        return None
    value = f"yield {expression(scope, scope.generator.item, 1)}"
    if scope.generator.sent == NONE:
        return [value]
    if scope.dice.chance(0.4):
        # The first operands must outlive the suspension.
        return [f"print({fill(scope, '$str, tick()')} + (({value}) or 0))"]
    name = scope.declare(scope.generator.sent)
    return [f"{name} = {value}", f"print({name})"]


def delegation(scope: Scope) -> list[str] | None:
    if scope.generator is None:
        return None
    if picked := pick_generator(scope):
        return [bind_result(scope, call_of(scope, picked[0], 1), picked[1])]
    # A list's iterator has no `send`.
    if scope.generator.sent != NONE:
        return None
    return [f"yield from {expression(scope, ListOf(scope.generator.item), 1)}"]


def protected_yield(scope: Scope) -> list[str] | None:
    """Yields in a loop, within a `try` that sees the generator closed or thrown into."""
    if scope.generator is None:
        return None
    counter = Place(scope.program.fresh_name("i"), INT)
    body = scope.loop_body(counter)
    turn = [*indented(scope.dice.pick([yielding, yielding, delegation])(body) or []), *block(body)]
    lines = ["try:", *indented([f"for {counter.text} in range({scope.dice.between(1, 3)}):", *turn])]
    if scope.dice.chance(0.5):
        lines += ["except GeneratorExit:", '    print("closed")', "    raise"]
    if scope.dice.chance(0.4):
        lines += [f"except {TROUBLE}:", *indented(yielding(scope.inner()) or [])]
    return [
        *lines,
        "finally:",
        '    print("cleanup", tick())',
        *block(replace(scope.inner(), generator=None)),
    ]


def stepping(scope: Scope, name: str, driven: GeneratorOf) -> list[str]:
    steps = [f"next({name})", f"next({name}, None)", f"{name}.throw(Coded($int))"]
    steps += [f"{name}.send({'None' if driven.sent == NONE else '$int'})"] * 4
    chosen = [steps[0], *(scope.dice.pick(steps) for _ in range(scope.dice.between(0, 4)))]
    ending = scope.program.fresh_name("ending")
    return [
        *(fill(scope, f"    print({step})") for step in chosen),
        f"except (StopIteration, {TROUBLE}) as {ending}:",
        f"    print(repr({ending}))",
    ]


def driving(scope: Scope) -> list[str] | None:
    if not (picked := pick_generator(scope)):
        return None
    (callee, driven), name = picked, scope.program.fresh_name("running")
    if scope.dice.chance(0.6):
        body = stepping(scope, name, driven)
    else:
        item = Place(scope.program.fresh_name("item"), driven.item, False)
        body = indented([f"for {item.text} in {name}:", *loop_tail(scope, item)])
    return [f"{name} = {call_of(scope, callee, 1)}", "try:", *body, "finally:", f"    {name}.close()"]


def add_to(program: Program) -> None:
    program.define(exceptions.DEFINITIONS)
    dice, grammar = program.dice, program.grammar
    # All yield and take the same types, so that any may delegate to any other.
    item, sent = dice.pick([INT, program.pick_type()]), dice.pick([NONE, OPTIONAL_INT, OPTIONAL_INT])
    kinds = [GeneratorOf(item, sent, dice.pick([NONE, INT, STR])) for _ in range(2)]
    for owner, kind in zip([None, dice.pick([None, *program.classes[-2:]])], kinds, strict=True):
        program.signatures.append(replace(signature(program, owner), result=kind))
    grammar.result_types.append(kinds[0])
    grammar.simple_statements += [(14, yielding), (6, delegation)]
    grammar.compound_statements += [(40, protected_yield), (10, driving)]
