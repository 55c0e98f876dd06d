// RUN: %roundtrip | FileCheck %s

// A block may come before the one that dominates it.
// CHECK:      ^bb1:
// CHECK-NEXT:   %0 = arith.addi %1, %1 : i32
// CHECK:      ^bb2:
// CHECK-NEXT:   %1 = arith.constant 1 : i32
func.func @f() -> i32 {
  cf.br ^define
^use:
  %sum = arith.addi %one, %one : i32
  return %sum : i32
^define:
  %one = arith.constant 1 : i32
  cf.br ^use
}
