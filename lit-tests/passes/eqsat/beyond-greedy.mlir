// Each of these needs a step that is no gain in itself, so the greedy canonicalizer leaves it.
// RUN: terrace opt %s -p canonicalize,cse | FileCheck %s --check-prefixes=BOTH,GREEDY
// RUN: terrace opt %s -p eqsat | FileCheck %s --check-prefixes=BOTH,EQSAT

// The shift has to become a product before the factor can be taken out, and the product a shift again.
// BOTH-LABEL: @shift_and_product
// GREEDY: arith.shli
// GREEDY: arith.muli
// GREEDY: arith.addi
// EQSAT-NEXT: %[[THREE:.*]] = arith.constant 3
// EQSAT-NEXT: %[[RESULT:.*]] = arith.shli %arg0, %[[THREE]]
// EQSAT-NEXT: return %[[RESULT]]
func.func @shift_and_product(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %six = arith.constant 6 : i32
  %double = arith.shli %x, %one : i32
  %sixfold = arith.muli %six, %x : i32
  %sum = arith.addi %double, %sixfold : i32
  return %sum : i32
}

// The product has to be multiplied out before its parts cancel.
// BOTH-LABEL: @multiply_out
// GREEDY-COUNT-2: arith.muli
// EQSAT-NEXT: %[[RESULT:.*]] = arith.constant 15
// EQSAT-NEXT: return %[[RESULT]]
func.func @multiply_out(%x: i64) -> i64 {
  %three = arith.constant 3 : i64
  %five = arith.constant 5 : i64
  %sum = arith.addi %x, %three : i64
  %first = arith.muli %sum, %five : i64
  %second = arith.muli %x, %five : i64
  %difference = arith.subi %first, %second : i64
  return %difference : i64
}

// BOTH-LABEL: @common_factor
// GREEDY-COUNT-2: arith.muli
// EQSAT-NEXT: %[[SUM:.*]] = arith.addi %arg1, %arg2
// EQSAT-NEXT: %[[RESULT:.*]] = arith.muli %arg0, %[[SUM]]
// EQSAT-NEXT: return %[[RESULT]]
func.func @common_factor(%x: i8, %y: i8, %z: i8) -> i8 {
  %first = arith.muli %x, %y : i8
  %second = arith.muli %z, %x : i8
  %sum = arith.addi %first, %second : i8
  return %sum : i8
}
