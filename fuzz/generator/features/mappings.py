"""`Counter`, `defaultdict` and `OrderedDict`."""

from ..scope import Program
from ..templates import sequence_of
from ..value_types import BOOL, INT, Custom

TALLY = Custom(
    "Counter[str]",
    ("Counter($str)", "Counter($strs)", "Counter({$str: $step, $str: $small})"),
    patterns=("Counter()", "dict()"),
)

COUNTING = (
    "#tally[$K] $add= $small",
    "#tally.`update;subtract`(`$Ks;{$K: $step};Counter($Ks)`)",
    "#tally `+;-;|;&`= Counter($Ks)",
    "print(#tally[$K], #tally.most_common(`;$small`), #tally.total())",
    "print(list(#tally.elements()), `+;-`#tally)",
    "del #tally[$K]",
)
GROUPING = (
    *["#groups[$K].append($T)"] * 2,
    "#groups[$K] += $Ts",
    "print(#groups[$K], #groups.get($K), $K in #groups)",
    "?print(#groups.pop($K))",
    "print(#groups.copy(), dict(#groups))",
)
ORDERING = (
    *["#ordered[$K] = $T"] * 2,
    "?#ordered.move_to_end(`$K;next(iter(#ordered), $K)``;, last=False`)",
    "?print(#ordered.popitem(`;last=False`))",
    "print(#ordered.setdefault($K, $T), list(reversed(#ordered)))",
    "#ordered.update({$K: $T})",
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    program.define("from collections import Counter, OrderedDict, defaultdict")
    program.add_type(TALLY)
    grammar.holes["tally"] = TALLY
    grammar.add_operations(TALLY, "($tally `+;-;|;&` $tally)", "(`+;-`$tally)", "$tally.copy()")
    grammar.add_operations(INT, "$tally[$str]", "$tally.total()")
    grammar.add_operations(BOOL, "($tally $compare $tally)")
    # An OrderedDict's own repr changed in CPython 3.12.
    ordered = "#ordered: OrderedDict[@K, @T] = OrderedDict(`;[($K, $T), ($K, $T)];{$K: $T}`)"
    grammar.simple_statements += [
        (3, sequence_of("#tally = Counter($Ks)", COUNTING, "print(#tally)")),
        (2, sequence_of("#groups: defaultdict[@K, @Ts] = defaultdict(list)", GROUPING, "print(#groups)")),
        (2, sequence_of(ordered, ORDERING, "print(list(#ordered.items()))")),
    ]
