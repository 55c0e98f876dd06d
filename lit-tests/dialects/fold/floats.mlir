// RUN: terrace opt %s --canonicalize | FileCheck %s

// Adding 0.0 changes -0.0, and multiplying by it leaves a NaN or a sign.
// CHECK-LABEL: @zeros
// CHECK: %1 = arith.addf %arg0, %0
// CHECK-NEXT: %2 = arith.mulf %arg0, %0
// CHECK-NEXT: %3 = arith.subf %arg0, %arg0
// CHECK-NEXT: return %arg0, %1, %2, %3
func.func @zeros(%x: f64) -> (f64, f64, f64, f64) {
  %zero = arith.constant 0.0 : f64
  %negative_zero = arith.negf %zero : f64
  %0 = arith.addf %x, %negative_zero : f64
  %1 = arith.addf %x, %zero : f64
  %2 = arith.mulf %x, %zero : f64
  %3 = arith.subf %x, %x : f64
  return %0, %1, %2, %3 : f64, f64, f64, f64
}

// 2^60 + 2^36 + 1 is just over half way between two f32, but exactly half way once it is an f64.
// CHECK-LABEL: @rounds_once
// CHECK-NEXT: arith.constant 1568669697 : i32
func.func @rounds_once() -> i32 {
  %n = arith.constant 1152921573326323713 : i64
  %single = arith.sitofp %n : i64 to f32
  %bits = arith.bitcast %single : f32 to i32
  return %bits : i32
}

// CHECK-LABEL: @exact_functions
// CHECK-NEXT: arith.constant -2 : i8
func.func @exact_functions() -> i8 {
  %x = arith.constant 6.25 : f64
  %root = math.sqrt %x : f64
  %even = math.roundeven %root : f64
  %negative = arith.negf %even : f64
  %whole = arith.fptosi %negative : f64 to i8
  return %whole : i8
}

// CHECK-LABEL: @what_is_not_fixed_stays
// CHECK: math.exp
// CHECK-NEXT: arith.divf
// CHECK-NEXT: arith.fptosi
func.func @what_is_not_fixed_stays() -> (f64, f64, i8) {
  %zero = arith.constant 0.0 : f64
  %x = arith.constant 128.0 : f64
  %0 = math.exp %x : f64
  %1 = arith.divf %zero, %zero : f64
  %2 = arith.fptosi %x : f64 to i8
  return %0, %1, %2 : f64, f64, i8
}

// CHECK-LABEL: @comparisons
// CHECK-DAG: %[[NO:.*]] = arith.constant false
// CHECK-DAG: %[[YES:.*]] = arith.constant true
// CHECK: return %[[NO]], %[[YES]], %[[YES]]
func.func @comparisons() -> (i1, i1, i1) {
  %nan = arith.constant 0x7FF8000000000000 : f64
  %zero = arith.constant 0.0 : f64
  %negative_zero = arith.constant -0.0 : f64
  %0 = arith.cmpf oeq, %nan, %nan : f64
  %1 = arith.cmpf ult, %nan, %zero : f64
  %2 = arith.cmpf oeq, %zero, %negative_zero : f64
  return %0, %1, %2 : i1, i1, i1
}
