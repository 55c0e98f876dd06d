// RUN: terrace-test opt %s --test-unbox | FileCheck %s --implicit-check-not=test.

// CHECK: func.func @f(%arg0: i32, %arg1: tuple<f64, i1>) -> i32
// CHECK-NEXT: cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%0: i32):
func.func @f(%x: i32, %t: tuple<!test.boxed<f64>, i1>) -> !test.boxed<!test.boxed<i32>> {
  %once = test.wrap %x : i32
  %twice = test.wrap %once : !test.boxed<i32>
  cf.br ^exit(%twice : !test.boxed<!test.boxed<i32>>)
^exit(%r: !test.boxed<!test.boxed<i32>>):
  return %r : !test.boxed<!test.boxed<i32>>
}
