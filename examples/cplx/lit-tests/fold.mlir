// RUN: terrace opt %s -p canonicalize | FileCheck %s

// CHECK-LABEL: func.func @parts_of_make(
// CHECK-SAME:      %[[ARG0:[a-z0-9]+]]: f64, %[[ARG1:[a-z0-9]+]]: f64) -> (f64, f64) {
// CHECK-NEXT:    return %[[ARG1]], %[[ARG0]] : f64, f64
// CHECK-NEXT:  }
func.func @parts_of_make(%x: f64, %y: f64) -> (f64, f64) {
  %z = cplx.make %x, %y
  %im = cplx.im %z
  %re = cplx.re %z
  return %im, %re : f64, f64
}

// CHECK-LABEL: func.func @conjugate_twice(
// CHECK-SAME:      %[[ARG0:[a-z0-9]+]]: !cplx.complex) -> !cplx.complex {
// CHECK-NEXT:    return %[[ARG0]] : !cplx.complex
// CHECK-NEXT:  }
func.func @conjugate_twice(%z: !cplx.complex) -> !cplx.complex {
  %once = cplx.conj %z
  %twice = cplx.conj %once
  return %twice : !cplx.complex
}
