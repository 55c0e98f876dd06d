// RUN: terrace opt %s -p eqsat | FileCheck %s
// RUN: terrace opt %s -p 'eqsat{report explain}' 2>&1 >/dev/null | FileCheck %s --check-prefix=WHY

// CHECK-LABEL: @skewed(
// CHECK-NEXT: %0 = matrix.product %arg1, %arg2 : !matrix.mat<500, 1>
// CHECK-NEXT: %1 = matrix.product %arg0, %0 : !matrix.mat<500, 1>
// CHECK-NEXT: return %1
// WHY: cost from 501000000 to 2000000
// WHY: matrix/associate
func.func @skewed(%a: !matrix.mat<500, 500>, %b: !matrix.mat<500, 500>, %v: !matrix.mat<500, 1>) -> !matrix.mat<500, 1> {
  %ab = matrix.product %a, %b : !matrix.mat<500, 500>
  %abv = matrix.product %ab, %v : !matrix.mat<500, 1>
  return %abv : !matrix.mat<500, 1>
}

// It is cheaper to transpose two vectors than one matrix.
// CHECK-LABEL: @transposed(
// CHECK-NEXT: %0 = matrix.transpose %arg1
// CHECK-NEXT: %1 = matrix.product %0, %arg0
// CHECK-NEXT: %2 = matrix.transpose %1
// CHECK-NEXT: return %2
func.func @transposed(%a: !matrix.mat<50, 40>, %v: !matrix.mat<50, 1>) -> !matrix.mat<40, 1> {
  %t = matrix.transpose %a : !matrix.mat<40, 50>
  %tv = matrix.product %t, %v : !matrix.mat<40, 1>
  return %tv : !matrix.mat<40, 1>
}

// A product that is needed anyway costs nothing more.
// CHECK-LABEL: @shared(
// CHECK-NEXT: %0 = matrix.product %arg0, %arg1
// CHECK-NEXT: matrix.print %0
// CHECK-NEXT: matrix.product %0, %arg2
func.func @shared(%a: !matrix.mat<9, 9>, %b: !matrix.mat<9, 9>, %v: !matrix.mat<9, 1>) -> !matrix.mat<9, 1> {
  %ab = matrix.product %a, %b : !matrix.mat<9, 9>
  matrix.print %ab
  %abv = matrix.product %ab, %v : !matrix.mat<9, 1>
  return %abv : !matrix.mat<9, 1>
}
