"""Nested functions, `nonlocal`, and functions as values."""

from ..expressions import call_of, expression
from ..functions import definition, signature
from ..scope import Place, Program, Scope, Signature
from ..simple_statements import declaration, from_templates, show_result
from ..value_types import INT, Class, FunctionTo, Type, fits

INT_FUNCTION = FunctionTo(INT)

DEFINITIONS = """\
def counter(total: int) -> Callable[[int], int]:
    def add(amount: int) -> int:
        nonlocal total
        total += amount % 100
        return total
    return add
def composed(first: Callable[[int], int], second: Callable[[int], int]) -> Callable[[int], int]:
    return lambda value: second(first(value))"""

STATEMENTS = (
    # The lambdas share the loop's variable.
    """\
#later: list[Callable[[int], int]] = [$function]
for #turn in range(3):
    #later.append(lambda value: value $add #turn)
for #each in #later:
    print(#each($int))""",
    "print(list(map($function, $ints.copy())))",
    "print(sorted($ints, key=$function))",
)


def int_signature(program: Program, owner: Class | None) -> Signature:
    return Signature(program.fresh_name("step"), (Place(program.fresh_name("p"), INT),), INT, owner)


def nested_function(scope: Scope) -> list[str]:
    program = scope.program
    defined = int_signature(program, None) if scope.dice.chance(0.4) else signature(program, None)
    lines = definition(scope.inner(), defined, scope.dice.between(1, 3))
    scope.callees += (defined,)
    if defined in scope.safe_callees():
        lines.append(show_result(call_of(scope, defined, 1), defined))
    return lines


def function_variable(scope: Scope) -> list[str]:
    declared = scope.dice.pick(
        [each for each in scope.program.grammar.parameter_types if isinstance(each, FunctionTo)]
    )
    return [*declaration(scope, declared), f"print({scope.locals[-1].shown()})"]


def call_of_value(scope: Scope, wanted: Type, depth: int) -> str | None:
    found = [
        place.text
        for place in (*scope.globals, *scope.captured, *scope.locals)
        if isinstance(place.type, FunctionTo) and fits(place.type.result, wanted)
    ]
    return f"{scope.dice.pick(found)}({expression(scope, INT, depth)})" if found else None


def add_to(program: Program) -> None:
    program.define(DEFINITIONS)
    program.signatures.append(int_signature(program, program.dice.pick(program.classes)))
    grammar = program.grammar
    grammar.holes["function"] = INT_FUNCTION
    grammar.add_operations(INT_FUNCTION, "counter($int)", "composed($function, $function)")
    grammar.parameter_types += [INT_FUNCTION, FunctionTo(program.pick_type())] * 2
    grammar.result_types.append(INT_FUNCTION)
    grammar.expressions.append((3, call_of_value))
    grammar.simple_statements += [(4, function_variable), (2, from_templates(*STATEMENTS))]
    grammar.compound_statements.append((9, nested_function))
