"""`*` and `**` in targets, displays and calls."""

from ..expressions import callee_name, expression
from ..scope import Program, Scope
from ..simple_statements import show_result
from ..templates import over_types
from ..value_types import ListOf, Type

STATEMENTS = (
    "`#first, *#rest;*#rest, #first;[#first, *#rest]` = `$Ts;($T, $U, $K);($K,);$str + 'k';range(1, 4)`\nprint(#first, #rest)",
    "?#first, *#rest, #last = `$Ts;$str;iter($Ks);[*$Ts, *$Us]`; print(#first, #rest, #last)",
    "(#first, *#rest), #last = $Ts, $U\nprint(#first, #rest, #last)",
    "for #first, *#rest in [$Ts, $Ts]:\n    print(#first, #rest)",
    "print((*`$Ts;($T, $U);$str`, $K, *`$Ks;range($small)`))",
    "print([`$U, ;`*$Ts, *`$Us;$str;($K, $T)`], sorted({*$Ks, $K}))",
    "print({**{$K: $T}, $K: $T, **dict.fromkeys($Ks, $T)})",
    "print(*$Ts, $U, *($K, $T)`;, sep=$str;, **{'sep': $str}`)",
    "print(list(zip(*[$Ks, $Ks])), $extreme(*$Ks, $K, $K))",
    """\
def #gather(head: @K, *rest: @K, **named: @T) -> None:
    print(head, rest, named)
#gather(`*$Ks;$K, *$Ks;*$Ks, *($K, $K);*$Ks, $K``;, one=$T;, **{"b": $T, "a": $T};, z=$T, **{"y": $T}`)""",
    # The length of the list is known only at run time.
    """\
def #take(one: @K, two: @K, three: @K`; = $K`) -> None:
    print(one, two, three)
try:
    #take(`*$Ks;$K, *$Ks;*$Ks, three=$K;$K, **{"two": $K};**{"two": $K, "one": $K, "three": $K}`)
except TypeError:
    print("mismatch")""",
)


def starred_display(scope: Scope, wanted: Type, depth: int) -> str | None:
    if not isinstance(wanted, ListOf):
        return None
    parts = [f"*{expression(scope, wanted, depth)}", expression(scope, wanted.item, depth)]
    return f"[{', '.join(scope.dice.sample(parts, 2))}]"


def starred_call(scope: Scope) -> list[str] | None:
    """Calls one of the program's own functions or methods."""
    if not (callees := [each for each in scope.safe_callees() if each.parameters]):
        return None
    callee = scope.dice.pick(callees)
    name, packed = callee_name(scope, callee, 1), scope.program.fresh_name("packed")
    types = [each.type for each in callee.parameters]
    values = [expression(scope, each, 1) for each in types]
    forms = [(f"tuple[{', '.join(map(str, types))}]", f"({', '.join(values)},)", "*")]
    if len(set(types)) == 1:
        entries = [f'"{each.text}": {value}' for each, value in zip(callee.parameters, values, strict=True)]
        forms += [
            (f"list[{types[0]}]", f"[{', '.join(values)}]", "*"),
            (f"dict[str, {types[0]}]", f"{{{', '.join(reversed(entries))}}}", "**"),
        ]
    annotation, display, stars = scope.dice.pick(forms)
    return [f"{packed}: {annotation} = {display}", show_result(f"{name}({stars}{packed})", callee)]


def add_to(program: Program) -> None:
    program.grammar.expressions.append((3, starred_display))
    program.grammar.simple_statements += [(7, over_types(*STATEMENTS)), (4, starred_call)]
