// A result is kept only if it is cheaper, with what is shared counted once and with loops weighed.
// RUN: terrace opt %s -p eqsat | FileCheck %s

// Both products are needed anyway, so taking out their factor would only add a third.
// CHECK-LABEL: @shared
// CHECK-NEXT: %[[FIRST:.*]] = arith.muli
// CHECK-NEXT: %[[SECOND:.*]] = arith.muli
// CHECK-NEXT: arith.addi %[[FIRST]], %[[SECOND]]
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0
// CHECK-NEXT: return {{.*}}, %[[ZERO]] :
func.func @shared(%x: i64, %y: i64, %z: i64) -> (i64, i64, i64, i64) {
  %first = arith.muli %x, %y : i64
  %second = arith.muli %x, %z : i64
  %sum = arith.addi %first, %second : i64
  %elsewhere = arith.xori %z, %z : i64
  return %first, %second, %sum, %elsewhere : i64, i64, i64, i64
}

// One product is outside the loop. Taking out the factor would add to the work inside it.
// CHECK-LABEL: @invariant
// CHECK-NEXT: %[[OUTSIDE:.*]] = arith.muli %arg0, %arg1
// CHECK: ^bb1({{.*}}):
// CHECK-NEXT: arith.muli
// CHECK-NEXT: arith.addi %[[OUTSIDE]]
func.func @invariant(%x: i64, %y: i64, %again: i1) -> (i64, i64) {
  %outside = arith.muli %x, %y : i64
  cf.br ^loop(%y : i64)
^loop(%i: i64):
  %inside = arith.muli %x, %i : i64
  %sum = arith.addi %outside, %inside : i64
  cf.cond_br %again, ^loop(%sum : i64), ^exit
^exit:
  return %sum, %outside : i64, i64
}

// Equal values in two branches are each computed in their own.
// CHECK-LABEL: @siblings
// CHECK: ^bb1:
// CHECK: arith.shli
// CHECK: ^bb2:
// CHECK: arith.shli
func.func @siblings(%x: i64, %c: i1) -> i64 {
  %four = arith.constant 4 : i64
  cf.cond_br %c, ^left, ^right
^left:
  %a = arith.muli %x, %four : i64
  return %a : i64
^right:
  %b = arith.muli %four, %x : i64
  return %b : i64
}
