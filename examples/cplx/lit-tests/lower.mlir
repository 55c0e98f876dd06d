// RUN: terrace opt %s -p cplx-to-arith | FileCheck %s

// CHECK-LABEL: func.func @mul(
// CHECK-SAME:      %[[ARG0:[a-z0-9]+]]: f64, %[[ARG1:[a-z0-9]+]]: f64, %[[ARG2:[a-z0-9]+]]: f64, %[[ARG3:[a-z0-9]+]]: f64) -> (f64, f64) {
// CHECK-NEXT:    %[[V0:[a-z0-9]+]] = arith.mulf %[[ARG0]], %[[ARG2]] : f64
// CHECK-NEXT:    %[[V1:[a-z0-9]+]] = arith.mulf %[[ARG1]], %[[ARG3]] : f64
// CHECK-NEXT:    %[[V2:[a-z0-9]+]] = arith.mulf %[[ARG0]], %[[ARG3]] : f64
// CHECK-NEXT:    %[[V3:[a-z0-9]+]] = arith.mulf %[[ARG1]], %[[ARG2]] : f64
// CHECK-NEXT:    %[[V4:[a-z0-9]+]] = arith.subf %[[V0]], %[[V1]] : f64
// CHECK-NEXT:    %[[V5:[a-z0-9]+]] = arith.addf %[[V2]], %[[V3]] : f64
// CHECK-NEXT:    return %[[V4]], %[[V5]] : f64, f64
// CHECK-NEXT:  }
func.func @mul(%x: !cplx.complex, %y: !cplx.complex) -> !cplx.complex {
  %product = cplx.mul %x, %y : !cplx.complex
  return %product : !cplx.complex
}

// Calls and branches have no pattern: they hand on the parts.
// CHECK-LABEL: func.func @handed_on(
// CHECK-SAME:      %[[ARG0:[a-z0-9]+]]: f64, %[[ARG1:[a-z0-9]+]]: f64) -> f64 {
// CHECK-NEXT:    %[[V0:[a-z0-9]+]], %[[V1:[a-z0-9]+]] = call @mul(%[[ARG0]], %[[ARG1]], %[[ARG0]], %[[ARG1]]) : (f64, f64, f64, f64) -> (f64, f64)
// CHECK-NEXT:    cf.br ^[[BB0:[a-z0-9]+]](%[[V0]], %[[V1]] : f64, f64)
// CHECK-NEXT:  ^[[BB0]](%[[V2:[a-z0-9]+]]: f64, %[[V3:[a-z0-9]+]]: f64):
// CHECK-NEXT:    return %[[V3]] : f64
// CHECK-NEXT:  }
func.func @handed_on(%z: !cplx.complex) -> f64 {
  %square = call @mul(%z, %z) : (!cplx.complex, !cplx.complex) -> !cplx.complex
  cf.br ^next(%square : !cplx.complex)
^next(%w: !cplx.complex):
  %im = cplx.im %w
  return %im : f64
}
