"""Puts a whole program together: globals, classes, functions, and main code that uses them all."""

from dataclasses import replace
from itertools import count

from .classes import add_fields, class_definition, hierarchy
from .dice import Dice
from .expressions import arguments, call_of, new_value
from .faults import OWN_EXCEPTION
from .features import add_features
from .functions import definition, signature
from .grammar import core_grammar
from .operations import PRELUDE
from .scope import TROUBLE, Place, Program, Scope, Signature
from .simple_statements import declaration, show_result
from .statements import indented, statements
from .value_types import BOOL, FLOAT, INT, NONE, STR, Class, ListOf, TupleOf, Type, UnionOf

PLAIN_UNIONS = ((INT, STR), (INT, FLOAT), (INT, NONE), (STR, NONE), (FLOAT, STR, NONE), (BOOL, STR))


def choose_types(dice: Dice, classes: list[Class]) -> list[Type]:
    objects = [classes[0], dice.pick(classes)]
    unions = [UnionOf(members) for members in dice.sample(PLAIN_UNIONS, 2)]
    unions.append(UnionOf((dice.pick(classes), dice.pick([NONE, NONE, INT, STR]))))
    items: list[Type] = [INT, INT, FLOAT, STR, BOOL, *objects, *unions]
    packed = TupleOf(tuple(dice.sample(items, dice.between(2, 3))))
    lists = [ListOf(INT), ListOf(dice.pick(objects)), ListOf(dice.pick([*items, packed, ListOf(INT)]))]
    return [*items, packed, *lists]


def global_variable(module: Scope, declared: Type) -> str:
    value, name = new_value(module, declared), module.program.fresh_name("g")
    module.globals += (Place(name, declared),)
    return f"{name}: {declared} = {value}"


def print_call(call: str, callee: Signature) -> list[str]:
    line = show_result(call, callee)
    if not callee.raises:
        return [line]
    return ["try:", f"    {line}", f"except {TROUBLE} as escaped:", "    print(repr(escaped))"]


def exercise(scope: Scope, callee: Signature) -> list[str]:
    """Calls a function, or a method on an object of each class that has it."""
    if callee.owner is None:
        return print_call(call_of(scope, callee, 1), callee)
    objects = ", ".join(
        f"{each}({scope.dice.between(0, 9)})" for each in scope.program.subclasses(callee.owner)
    )
    receivers, receiver = (
        scope.declare(ListOf(callee.owner), annotated=True),
        scope.program.fresh_name("item"),
    )
    return [
        f"{receivers}: list[{callee.owner}] = [{objects}]",
        f"for {receiver} in {receivers}:",
        *indented(print_call(f"{receiver}.{callee.name}({arguments(scope, callee, 1)})", callee)),
        f"    print({receiver})",
    ]


def main_code(module: Scope) -> list[str]:
    dice = module.dice
    scope = replace(module, in_function=dice.chance(0.75))
    lines = [line for each in dice.sample(module.program.types, 3) for line in declaration(scope, each)]
    for callee in dice.sample(module.callees, len(module.callees)):
        lines += exercise(scope, callee) + statements(scope, 4)
    names = ["ticks", *(each.shown() for each in (*scope.globals, *scope.locals))]
    lines += [f"print({', '.join(names[start : start + 6])})" for start in range(0, len(names), 6)]
    if not scope.in_function:
        return lines
    rebound = ", ".join(each.text for each in module.globals)
    return ["def main() -> None:", *indented([f"global {rebound}", *lines]), "main()"]


def draft_program(dice: Dice, intended_exception: str | None) -> str:
    classes = hierarchy(dice)
    program = Program(dice, classes, choose_types(dice, classes), count(), intended_exception, core_grammar())
    add_features(program)
    for owner in classes:
        add_fields(program, owner)

    module = Scope(program)
    early_globals = [global_variable(module, each) for each in (INT, ListOf(INT))]
    # The other globals may be objects, so a constructor runs before they exist.
    constructor_scope = replace(module)
    late_globals = [
        global_variable(module, each)
        for each in (program.pick_type(), program.pick_type(), *program.global_types)
    ]

    functions: list[str] = []
    methods: dict[Class, list[str]] = {owner: [] for owner in classes}
    introducers = [classes[0], dice.pick(classes[1:]), None, None]
    # Features take the place of some, to keep the program's size.
    others = dice.sample(introducers, max(2, len(introducers) - len(program.signatures)))
    for defined in [*program.signatures, *(signature(program, each) for each in others)]:
        if (introducer := defined.owner) is None:
            functions += definition(module, defined, 3)
        else:
            for owner in program.subclasses(introducer):
                if owner is introducer or dice.chance(0.6):
                    methods[owner] += definition(module, defined, dice.between(0, 1), owner)
        module.callees += (defined,)

    lines = [
        PRELUDE,
        *program.definitions,
        *(OWN_EXCEPTION if intended_exception == "Failure" else []),
        *early_globals,
    ]
    for owner in classes:
        lines += class_definition(constructor_scope, owner, methods[owner])
    return "\n".join([*lines, *late_globals, *functions, *main_code(module)]) + "\n"
