// RUN: terrace opt %s --split-input-file | FileCheck %s
// RUN: terrace opt %s --split-input-file -p cf-to-llvm \
// RUN:   | FileCheck %s --check-prefix LOW

// This comment stays.
// CHECK-LABEL: stale
// LOW: llvm.br
func.func @first(%x: i64) -> i64 {
  %y = call @second() : () -> i64 // CHECK-NOT: stale
  cf.br ^next(%x : i64)
^next(%z: i64):
  return %z : i64
}

func.func private @second() -> i64

// -----

func.func @first() attributes {nested = [[1]], text = "100%d {{x}}"} {
  return
}
