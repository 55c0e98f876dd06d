"""`collections.deque`, with and without a bound."""

from ..scope import Program
from ..templates import sequence_of
from ..value_types import BOOL, INT, Custom, ListOf

QUEUE = Custom(
    "deque[int]",
    ("deque($ints)", "deque($ints, `;maxlen=`$small + 1)"),
    patterns=("deque()", "deque(maxlen=None)", "[_, _]"),
)

CHANGES = (
    *["#queue.`append;appendleft`($T)", "#queue.`extend;extendleft`($Ts)"] * 2,
    "?print(#queue.`pop;popleft`())",
    "#queue.rotate(`;$step;$int`)",
    "#queue.reverse()",
    "?#queue.insert($step, $T)",
    "?#queue[$step] = $T",
    "?del #queue[$step]",
    "?print(#queue[$step], list(reversed(#queue)), #queue.copy())",
)
SEARCHES = (
    "#queue.`append;appendleft`($int)",
    "?#queue.remove($int)",
    "?print(#queue.count($int), #queue.index($int))",
    "#queue.rotate($step)",
    "#queue += $ints",
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    program.define("from collections import deque")
    program.add_type(QUEUE, ListOf(QUEUE))
    grammar.holes["queue"] = QUEUE
    grammar.add_operations(QUEUE, "($queue + $queue)", "($queue * $small)", "$queue.copy()")
    grammar.add_operations(INT, "len($queue)", "sum($queue)")
    grammar.add_operations(BOOL, "($queue $compare $queue)", "($int $in $queue)", "bool($queue)")
    start = "#queue: deque[@T] = deque(`;$Ts;maxlen=$small;$Ts, 3`)"
    grammar.simple_statements += [
        (4, sequence_of(start, CHANGES, "print(#queue, #queue.maxlen)")),
        (2, sequence_of("#queue = $queue", SEARCHES, "print(#queue)")),
    ]
