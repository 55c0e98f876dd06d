// RUN: %roundtrip | FileCheck %s

// CHECK-LABEL: func.func @all(
// CHECK-SAME:      %[[ARG0:[a-z0-9]+]]: f64, %[[ARG1:[a-z0-9]+]]: !cplx.complex) -> (f64, f64) {
// CHECK-NEXT:    %[[V0:[a-z0-9]+]] = cplx.make %[[ARG0]], %[[ARG0]]
// CHECK-NEXT:    %[[V1:[a-z0-9]+]] = cplx.conj %[[V0]]
// CHECK-NEXT:    %[[V2:[a-z0-9]+]] = cplx.add %[[ARG1]], %[[V1]] : !cplx.complex
// CHECK-NEXT:    %[[V3:[a-z0-9]+]] = cplx.mul %[[ARG1]], %[[V2]] : !cplx.complex
// CHECK-NEXT:    %[[V4:[a-z0-9]+]] = cplx.re %[[V3]]
// CHECK-NEXT:    %[[V5:[a-z0-9]+]] = cplx.im %[[V3]]
// CHECK-NEXT:    return %[[V4]], %[[V5]] : f64, f64
// CHECK-NEXT:  }
func.func @all(%x: f64, %z: !cplx.complex) -> (f64, f64) {
  %w = cplx.make %x, %x
  %conj = cplx.conj %w
  %sum = cplx.add %z, %conj : !cplx.complex
  %product = cplx.mul %z, %sum : !cplx.complex
  %re = cplx.re %product
  %im = cplx.im %product
  return %re, %im : f64, f64
}
