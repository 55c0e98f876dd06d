// REQUIRES: llvm
// RUN: terrace run %s -O0 | FileCheck %s --match-full-lines
// RUN: terrace run %s --backend=vm | FileCheck %s --match-full-lines
// RUN: terrace build %s -o %t && %t | FileCheck %s --match-full-lines

func.func private @terrace_print_f64(f64)
func.func private @terrace_print_newline()

func.func @print(%z: !cplx.complex) {
  %re = cplx.re %z
  %im = cplx.im %z
  call @terrace_print_f64(%re) : (f64) -> ()
  call @terrace_print_newline() : () -> ()
  call @terrace_print_f64(%im) : (f64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

// Iterates z * z + c from c, as for the Mandelbrot set.
func.func @orbit(%c: !cplx.complex, %steps: i64) -> !cplx.complex {
  %one = arith.constant 1 : i64
  cf.br ^loop(%c, %steps : !cplx.complex, i64)
^loop(%z: !cplx.complex, %left: i64):
  %square = cplx.mul %z, %z : !cplx.complex
  %next = cplx.add %square, %c : !cplx.complex
  %fewer = arith.subi %left, %one : i64
  %is_last = arith.cmpi eq, %left, %one : i64
  cf.cond_br %is_last, ^done, ^loop(%next, %fewer : !cplx.complex, i64)
^done:
  return %next : !cplx.complex
}

// With c = 1 + 2i, the steps give -2 + 6i and then -31 - 22i.
// CHECK:      -31.0
// CHECK-NEXT: 22.0
func.func @main() {
  %re = arith.constant 1.0 : f64
  %im = arith.constant 2.0 : f64
  %steps = arith.constant 2 : i64
  %c = cplx.make %re, %im
  %z = call @orbit(%c, %steps) : (!cplx.complex, i64) -> !cplx.complex
  %conj = cplx.conj %z
  call @print(%conj) : (!cplx.complex) -> ()
  return
}
