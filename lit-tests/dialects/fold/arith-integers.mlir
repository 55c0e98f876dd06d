// RUN: terrace opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @identities
// CHECK-NEXT: %0 = arith.constant 0
// CHECK-NEXT: %1 = arith.andi %arg0, %arg1
// CHECK-NEXT: return %arg0, %arg1, %1, %arg0, %0
func.func @identities(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %a, %b : i32
  %0 = arith.subi %sum, %b : i32
  %mixed = arith.xori %a, %b : i32
  %1 = arith.xori %a, %mixed : i32
  %both = arith.andi %a, %b : i32
  %2 = arith.andi %both, %a : i32
  %3 = arith.ori %both, %a : i32
  %4 = arith.muli %zero, %a : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @reassociating_drops_flags
// CHECK-NEXT: %0 = arith.constant -56 : i8
// CHECK-NEXT: %1 = arith.addi %arg0, %0 : i8
func.func @reassociating_drops_flags(%a: i8) -> i8 {
  %hundred = arith.constant 100 : i8
  %0 = arith.addi %hundred, %a overflow<nsw> : i8
  %1 = arith.addi %0, %hundred overflow<nsw> : i8
  return %1 : i8
}

// CHECK-LABEL: @undefined_stays
// CHECK: arith.divsi
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.shli
func.func @undefined_stays() -> (i8, i8, i8) {
  %smallest = arith.constant -128 : i8
  %minus_one = arith.constant -1 : i8
  %zero = arith.constant 0 : i8
  %eight = arith.constant 8 : i8
  %0 = arith.divsi %smallest, %minus_one : i8
  %1 = arith.remui %eight, %zero : i8
  %2 = arith.shli %minus_one, %eight : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @wide_and_vector_types_stay
// CHECK: arith.muli
// CHECK-NEXT: arith.extui
// CHECK-NEXT: arith.subi
func.func @wide_and_vector_types_stay(%v: vector<2xi32>) -> (i128, i128, vector<2xi32>) {
  %big = arith.constant 4611686018427387904 : i128
  %minus_one = arith.constant -1 : i64
  %0 = arith.muli %big, %big : i128
  %1 = arith.extui %minus_one : i64 to i128
  %2 = arith.subi %v, %v : vector<2xi32>
  return %0, %1, %2 : i128, i128, vector<2xi32>
}

// CHECK-LABEL: @casts
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %1 = arith.index_cast %arg1
// CHECK-NEXT: %2 = arith.index_cast %1
// CHECK-NEXT: return %arg0, %0, %2
func.func @casts(%a: i8, %i: index) -> (i8, i64, index) {
  %wide = arith.extui %a : i8 to i32
  %0 = arith.trunci %wide : i32 to i8
  %1 = arith.extsi %wide : i32 to i64
  %narrow = arith.index_cast %i : index to i32
  %2 = arith.index_cast %narrow : i32 to index
  return %0, %1, %2 : i8, i64, index
}

// CHECK-LABEL: @conditions
// CHECK-NEXT: %0 = arith.constant 0
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %0
// CHECK-NEXT: return %1, %arg1, %0
func.func @conditions(%a: i64, %c: i1) -> (i1, i1, i64) {
  %zero = arith.constant 0 : i64
  %true = arith.constant true
  %is_positive = arith.cmpi slt, %zero, %a : i64
  %0 = arith.xori %is_positive, %true : i1
  %number = arith.extui %c : i1 to i64
  %1 = arith.cmpi ne, %number, %zero : i64
  %is_zero = arith.cmpi eq, %a, %zero : i64
  %2 = arith.select %is_zero, %a, %zero : i64
  return %0, %1, %2 : i1, i1, i64
}
