# Counting in a dictionary hashes the key once.
# RUN: terrace opt %s -p 'mem2reg,definite-fields,inline,canonicalize,cse,reuse-reads' | FileCheck %s
import sys


# CHECK-LABEL: func.func private @main.tally(
# CHECK: call @"builtins.dict[str,int]._find
# CHECK-NOT: _find
# CHECK: func.func
def tally(counts: dict[str, int], words: list[str]) -> None:
    for word in words:
        counts[word] = counts.get(word, 0) + 1
    if len(counts) < 2:
        tally(counts, ["a", "b"])


tally({}, sys.argv)
