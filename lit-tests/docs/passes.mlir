// The function pass and the analysis that docs/passes.md quotes.
// RUN: terrace-test opt %s -p count-blocks,count-ops --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s
// CHECK: 2 blocks
// CHECK: 3 ops

// RUN: not terrace-test opt %s -p 'count-blocks{limit=1}' 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: error: this function has too many blocks
func.func @two_blocks() -> i64 {
  %one = arith.constant 1 : i64
  cf.br ^end
^end:
  return %one : i64
}
