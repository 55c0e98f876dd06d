"""`itertools`, as pipelines of random stages."""

from ..scope import Program, Scope
from ..templates import add_lambda_holes, over_types
from ..value_types import INT, ListOf

# Copies, as a stage's function might change a list while it is read.
SOURCES = (
    "list($ints)",
    "range($step, 6)",
    "it.repeat($int, $small)",
    "it.islice(it.count($step`;, $step`), 5)",
    "it.islice(it.cycle(list($ints)), 6)",
)
STAGES = (
    "it.chain(ITEMS, list($ints))",
    "it.chain.from_iterable([list(ITEMS), [$int]])",
    "it.accumulate(ITEMS, `$binary;max;min``;, initial=$int`)",
    "it.`takewhile;dropwhile;filterfalse`($predicate, ITEMS)",
    "it.compress(ITEMS, [$bool, $bool, True, True])",
    "it.islice(ITEMS, `$small;$small, None;$small, 5, 2`)",
    "it.starmap($binary, it.pairwise(ITEMS))",
    "map($unary, ITEMS)",
    "it.tee(ITEMS)[`0;1`]",
)
ENDS = (
    *["print(list(ITEMS))"] * 2,
    "print([(#key, list(#group)) for #key, #group in it.groupby(ITEMS`;, $predicate;, key=$unary`)])",
    "print(list(it.zip_longest(ITEMS, list($Ts)`;, fillvalue=$U`)))",
    "print(list(it.product(ITEMS, $Ts[:2]`;, $str[:2]`)))",
    "print(list(it.`permutations;combinations;combinations_with_replacement`($Ts[:3], $small)))",
    "print(list(it.product($Ks[:2], repeat=$small)), list(it.chain($Ts[:], $Us[:])))",
    "#one, #two = it.tee(ITEMS)\nprint(next(#one, None), list(#two), list(#one))",
)


def pipeline(scope: Scope) -> list[str] | None:
    items = scope.dice.pick(SOURCES)
    for _ in range(scope.dice.between(0, 2)):
        items = scope.dice.pick(STAGES).replace("ITEMS", items)
    return over_types(scope.dice.pick(ENDS).replace("ITEMS", items))(scope)


def add_to(program: Program) -> None:
    program.define("import itertools as it")
    add_lambda_holes(program)
    program.grammar.add_operations(
        ListOf(INT), "list(it.chain($ints, $ints))", "list(it.accumulate($ints, max))"
    )
    program.grammar.simple_statements.append((7, pipeline))
