"""`functools` and `operator`."""

from ..expressions import callee_name, expression
from ..scope import Program, Scope
from ..simple_statements import show_result
from ..templates import add_lambda_holes, over_types
from ..value_types import BOOL, INT, STR

CACHE = "@functools.`cache;lru_cache;lru_cache(maxsize=None);lru_cache(maxsize=2);lru_cache(1);lru_cache(0)`"

STATEMENTS = (
    "print(functools.reduce($binary, list($ints)`;, $int`))",
    "print(functools.reduce(lambda done, item: done + [item], $Ks, [$K]))",
    # The comparison is consistent and has no effect, as CPython 3.13 compares other items than 3.11.
    "print(sorted($ints + $ints, key=functools.cmp_to_key(lambda a, b: `a % 5 - b % 5;(a < b) - (a > b)`)`;, reverse=True`))",
    "print(list(map(functools.partial($binary, $int), list($ints))))",
    "print(sorted(zip($Ks, $ints), key=operator.itemgetter(`0;1;1, 0`)))",
    "print(operator.itemgetter(`0;-1;0, -1`)($Ts), operator.getitem($Us, 0))",
    'print(list(map(operator.methodcaller(`"upper";"count", "a"`), $strs)))',
    f"""\
{CACHE}
def #cached(key: @K, extra: int = 0) -> @T:
    print("miss", key, extra)
    return $T
for #key in $Ks * 2 + $Ks:
    print(#cached(#key`;, $small;, extra=$small`))
print(#cached.cache_info())""",
    f"""\
{CACHE}
def #paths(n: int) -> int:
    return tick() % 5 if n < 2 else #paths(n - 1) $add #paths(n - 2)
print(#paths($int % 7), #paths.cache_info().hits)
#paths.cache_clear()
print(#paths($small), #paths.cache_info())""",
)


def partial_call(scope: Scope) -> list[str] | None:
    """Gives one of the program's own functions its arguments in two parts."""
    if not (callees := scope.safe_callees()):
        return None
    callee = scope.dice.pick(callees)
    values = [expression(scope, each.type, 1) for each in callee.parameters]
    split = scope.dice.between(0, len(values))
    early, late = values[:split], values[split:]
    if scope.dice.chance(0.3):
        early, late = (
            [f"{each.text}={value}" for each, value in zip(callee.parameters[split:], late, strict=True)],
            early,
        )
    bound = ", ".join([callee_name(scope, callee, 1), *early])
    return [show_result(f"functools.partial({bound})({', '.join(late)})", callee)]


def add_to(program: Program) -> None:
    grammar = program.grammar
    program.define("import functools\nimport operator")
    add_lambda_holes(program)
    grammar.add_operations(
        INT,
        "operator.`add;sub;mul;and_;or_;xor`($int, $int)",
        "operator.`floordiv;mod`($int, $divisor)",
        "operator.`neg;abs;invert;index`($int)",
        "functools.reduce(`operator.xor;operator.or_;max`, $ints)",
    )
    grammar.add_operations(
        BOOL,
        "operator.`lt;le;eq;ne;ge;gt`(`$int, $int;$str, $str;$number, $float`)",
        "operator.contains($ints, $int)",
    )
    grammar.add_operations(STR, "functools.reduce(operator.`add;concat`, $strs)")
    grammar.simple_statements += [(6, over_types(*STATEMENTS)), (2, partial_call)]
