// The folder, type, attribute and enum that docs/dialects.md quotes.
// RUN: terrace-test opt %s -p canonicalize | FileCheck %s

// CHECK-LABEL: @folds(
// CHECK-NEXT:    return %arg0
func.func @folds(%x: f64) -> f64 {
  %one = arith.constant 1.0 : f64
  %same = my.scale %x, %one
  return %same : f64
}

// CHECK-LABEL: @stays(
// CHECK-SAME:    !my.matrix<2, f64>
// CHECK-SAME:    #my.range<0, 9>
// CHECK:         my.scale
// CHECK-NEXT:    my.round nearest
func.func @stays(%x: f64, %m: !my.matrix<2, f64>) -> f64 attributes {my.digits = #my.range<0, 9>} {
  %two = arith.constant 2.0 : f64
  %twice = my.scale %x, %two
  %whole = my.round nearest %twice
  return %whole : f64
}
