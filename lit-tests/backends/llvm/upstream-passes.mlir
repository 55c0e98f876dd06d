// RUN: terrace opt %s -p 'mlir{pipeline="canonicalize,cse"}' | FileCheck %s
// RUN: terrace opt %s -p 'mlir{pipeline="builtin.module(func.func(canonicalize{top-down=true},cse))"}' | FileCheck %s
// RUN: terrace opt %s --mlir='pipeline="func.func(canonicalize),func.func(cse)"' | FileCheck %s
// RUN: terrace opt %s -p 'mlir{pipeline=cse}' --mlir-print-debuginfo | FileCheck %s --check-prefix=PLACE

// CHECK-LABEL: @twice
// CHECK-NEXT:  %0 = arith.muli %arg0, %arg0 : i64
// CHECK-NEXT:  %1 = class.add %0, %0 : i64
// CHECK-NEXT:  return %1
func.func @twice(%x: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %same = arith.addi %x, %zero : i64
  %a = arith.muli %x, %x : i64
  %b = arith.muli %same, %same : i64
  // PLACE: class.add {{.*}} loc("{{.*}}upstream-passes.mlir":[[@LINE+1]]:10)
  %sum = class.add %a, %b : i64
  return %sum : i64
}
