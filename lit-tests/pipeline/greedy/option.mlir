// A pattern can read an option of its pass.
// RUN: terrace-test opt %s --test-merge-scales | FileCheck %s --check-prefix=KEPT
// RUN: terrace-test opt %s --test-merge-scales=limit=12 | FileCheck %s --check-prefix=MERGED

// KEPT: factor = 3
// KEPT-NEXT: factor = 4
// MERGED: factor = 12
// MERGED-NEXT: return
func.func @f(%n: i64) -> i64 {
  %0 = "test.scale"(%n) <{factor = 3}> : (i64) -> i64
  %1 = "test.scale"(%0) <{factor = 4}> : (i64) -> i64
  return %1 : i64
}
