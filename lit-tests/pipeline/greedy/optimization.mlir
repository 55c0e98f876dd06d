// A plugin's optimisation is placed while its ops are there, and not at -O0.
// RUN: terrace-test opt %s --test-peel | FileCheck %s
// RUN: terrace-test plan %s | FileCheck %s --check-prefix=PLAN --implicit-check-not=test-peel
// RUN: terrace-test plan %s -O0 | not grep test-peel
// PLAN: test-peel optimises the input
// PLAN: test-split-pairs

// CHECK: func.func
// CHECK-NEXT: return %arg1
func.func @f(%x: i64, %y: i64) -> i64 {
  %p = test.make %x, %y
  %q = test.swap %p
  %first = test.first %q
  return %first : i64
}
