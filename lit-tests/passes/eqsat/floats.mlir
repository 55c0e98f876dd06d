// RUN: terrace opt %s -p eqsat | FileCheck %s --check-prefix=EXACT
// RUN: terrace opt %s -p 'eqsat{with=fast-math}' | FileCheck %s --check-prefix=FAST

// EXACT: arith.addf %arg0
// EXACT: arith.mulf
// EXACT-NOT: arith.
// FAST-NOT: arith.addf
// FAST: arith.mulf %arg0
func.func @f(%x: f64) -> f64 {
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %two = arith.constant 2.0 : f64
  %sum = arith.addf %x, %zero : f64
  %same = arith.mulf %sum, %one : f64
  %half = arith.divf %same, %two : f64
  return %half : f64
}
