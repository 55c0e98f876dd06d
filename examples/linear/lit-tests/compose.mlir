// No rule of `linear` matches here until one of `matrix` has moved the transposition inwards.
// RUN: terrace opt %s -p eqsat | FileCheck %s
// RUN: terrace opt %s -p 'eqsat{explain}' 2>&1 >/dev/null | FileCheck %s --check-prefix=WHY
// RUN: terrace opt %s > %t
// RUN: terrace opt %s -p 'eqsat{without=matrix}' | diff %t -
// RUN: terrace opt %s -p 'eqsat{without=linear}' | diff %t -

// CHECK-NOT: matrix.product
// CHECK-COUNT-2: linear.apply
// CHECK-NOT: matrix.product
// WHY-DAG: matrix/transpose_product
// WHY-DAG: linear/compose
func.func @f(%a: !matrix.mat<30, 40>, %b: !matrix.mat<40, 20>, %v: !linear.vector<30>) -> !linear.vector<20> {
  %ab = matrix.product %a, %b : !matrix.mat<30, 20>
  %t = matrix.transpose %ab : !matrix.mat<20, 30>
  %image = linear.apply %t, %v : !linear.vector<20>
  return %image : !linear.vector<20>
}
