// A check stays when its condition gets a cheaper form.
// RUN: terrace opt %s -p eqsat | FileCheck %s

// CHECK-LABEL: @cheaper_condition(
// CHECK-NEXT: %[[DIFFERS:.*]] = arith.cmpi ne, %arg0, %arg1
// CHECK-NEXT: class.check %[[DIFFERS]]
// CHECK-NEXT: return
func.func @cheaper_condition(%x: i64, %y: i64) {
  %zero = arith.constant 0 : i64
  %difference = arith.subi %x, %y : i64
  %differs = arith.cmpi ne, %difference, %zero : i64
  class.check %differs
  return
}

// CHECK-LABEL: @always_fails(
// CHECK-NEXT: %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT: class.check %[[FALSE]]
func.func @always_fails(%x: i64) {
  %never = arith.cmpi slt, %x, %x : i64
  class.check %never
  return
}
