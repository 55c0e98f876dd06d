"""`heapq` and `bisect`. A heap is printed as it lies, so each sift must be CPython's."""

from ..scope import Program
from ..templates import sequence_of
from ..value_types import INT, ListOf

HEAP = (
    *["heapq.heappush(#heap, $K)", "?print(heapq.heappop(#heap))"] * 2,
    "?print(heapq.`heapreplace;heappushpop`(#heap, $K))",
    "print(heapq.`nsmallest;nlargest`($small, #heap`;, key=str;, key=lambda item: len(str(item))`))",
    "print(list(heapq.merge(sorted(#heap), sorted($Ks))))",
)
ROW = (
    "bisect.`insort;insort_left;insort_right`(#row, $K)",
    "print(bisect.`bisect;bisect_left;bisect_right`(#row, `$K;#row[0];#row[-1]``;, 1;, 0, 1;, hi=2`))",
    "print(bisect.`bisect_left;bisect_right`(#row, $str, key=str))",
)


def add_to(program: Program) -> None:
    grammar = program.grammar
    program.define("import bisect\nimport heapq")
    grammar.add_operations(INT, "bisect.`bisect_left;bisect_right`(`sorted($ints), $int;$strs, $str`)")
    grammar.add_operations(ListOf(INT), "heapq.`nsmallest;nlargest`($small + 1, $ints)")
    grammar.simple_statements += [
        (4, sequence_of("#heap = $Ks + $Ks\nheapq.heapify(#heap)", HEAP, "print(#heap)")),
        (3, sequence_of("#row = sorted($Ks + $Ks)", ROW, "print(#row)")),
    ]
