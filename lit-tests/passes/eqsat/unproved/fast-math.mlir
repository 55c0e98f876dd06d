// These rules change results in general, so they are run on numbers for which nothing rounds.
// RUN: terrace opt %s -p 'eqsat{with=fast-math}' --mlir-pass-statistics -o %t.mlir 2> %t.counts
// RUN: FileCheck %s < %t.mlir
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %t.mlir -O0 | FileCheck %s --check-prefix=OUT --match-full-lines

// Each rule of the set has a case here.
// RUN: terrace rules check --set fast-math | grep -o 'fast-math/[a-z_.0-9]*' | sort -u > %t.listed
// RUN: grep -o 'fast-math/[a-z_.0-9]*' %t.counts | sort -u > %t.used
// RUN: test -s %t.listed && diff %t.listed %t.used

// None is used unless it is asked for.
// RUN: terrace opt %s > %t.written
// RUN: terrace opt %s -p eqsat | diff %t.written -

func.func private @terrace_print_newline()
func.func private @terrace_print_f64(f64)

func.func @print(%x: f64) {
  call @terrace_print_f64(%x) : (f64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

// CHECK-LABEL: func.func @add_zero(
// CHECK-NEXT: return %arg0
func.func @add_zero(%x: f64) -> f64 {
  %zero = arith.constant 0.0 : f64
  %r = arith.addf %x, %zero : f64
  return %r : f64
}

// CHECK-LABEL: func.func @mul_zero(
// CHECK-NEXT: arith.constant 0.0
// CHECK-NEXT: return
func.func @mul_zero(%x: f64) -> f64 {
  %zero = arith.constant 0.0 : f64
  %r = arith.mulf %x, %zero : f64
  return %r : f64
}

// CHECK-LABEL: func.func @sub_self(
// CHECK-NEXT: arith.constant 0.0
// CHECK-NEXT: return
func.func @sub_self(%x: f64) -> f64 {
  %r = arith.subf %x, %x : f64
  return %r : f64
}

// CHECK-LABEL: func.func @div_self(
// CHECK-NEXT: arith.constant 1.0
// CHECK-NEXT: return
func.func @div_self(%x: f64) -> f64 {
  %r = arith.divf %x, %x : f64
  return %r : f64
}

// CHECK-LABEL: func.func @add_sub(
// CHECK-NEXT: return %arg0
func.func @add_sub(%x: f64, %y: f64) -> f64 {
  %sum = arith.addf %x, %y : f64
  %r = arith.subf %sum, %y : f64
  return %r : f64
}

// CHECK-LABEL: func.func @div_constant(
// CHECK-NEXT: arith.constant
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: return
func.func @div_constant(%x: f64) -> f64 {
  %eight = arith.constant 8.0 : f64
  %r = arith.divf %x, %eight : f64
  return %r : f64
}

// CHECK-LABEL: func.func @add_constants(
// CHECK-NEXT: arith.constant 8.0
// CHECK-NEXT: arith.addf
// CHECK-NEXT: return
func.func @add_constants(%x: f64) -> f64 {
  %three = arith.constant 3.0 : f64
  %five = arith.constant 5.0 : f64
  %y = arith.addf %x, %three : f64
  %r = arith.addf %y, %five : f64
  return %r : f64
}

// CHECK-LABEL: func.func @mul_constants(
// CHECK-NEXT: arith.constant 1.5
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: return
func.func @mul_constants(%x: f64) -> f64 {
  %three = arith.constant 3.0 : f64
  %half = arith.constant 0.5 : f64
  %y = arith.mulf %x, %three : f64
  %r = arith.mulf %y, %half : f64
  return %r : f64
}

// CHECK-LABEL: func.func @factor(
// CHECK-NEXT: arith.addf
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: return
func.func @factor(%x: f64, %y: f64, %z: f64) -> f64 {
  %xy = arith.mulf %x, %y : f64
  %xz = arith.mulf %x, %z : f64
  %r = arith.addf %xy, %xz : f64
  return %r : f64
}

// CHECK-LABEL: func.func @square_root(
// CHECK-NEXT: return %arg0
func.func @square_root(%x: f64) -> f64 {
  %root = math.sqrt %x : f64
  %r = arith.mulf %root, %root : f64
  return %r : f64
}

// CHECK-LABEL: func.func @main(
func.func @main() {
  %three = arith.constant 3.0 : f64
  %nine = arith.constant 9.0 : f64
  // OUT: 9.0
  %r0 = call @add_zero(%nine) : (f64) -> f64
  call @print(%r0) : (f64) -> ()
  // OUT-NEXT: 0.0
  %r1 = call @mul_zero(%nine) : (f64) -> f64
  call @print(%r1) : (f64) -> ()
  // OUT-NEXT: 0.0
  %r2 = call @sub_self(%nine) : (f64) -> f64
  call @print(%r2) : (f64) -> ()
  // OUT-NEXT: 1.0
  %r3 = call @div_self(%nine) : (f64) -> f64
  call @print(%r3) : (f64) -> ()
  // OUT-NEXT: 9.0
  %r4 = call @add_sub(%nine, %three) : (f64, f64) -> f64
  call @print(%r4) : (f64) -> ()
  // OUT-NEXT: 1.125
  %r5 = call @div_constant(%nine) : (f64) -> f64
  call @print(%r5) : (f64) -> ()
  // OUT-NEXT: 17.0
  %r6 = call @add_constants(%nine) : (f64) -> f64
  call @print(%r6) : (f64) -> ()
  // OUT-NEXT: 13.5
  %r7 = call @mul_constants(%nine) : (f64) -> f64
  call @print(%r7) : (f64) -> ()
  // OUT-NEXT: 108.0
  %r8 = call @factor(%nine, %three, %nine) : (f64, f64, f64) -> f64
  call @print(%r8) : (f64) -> ()
  // OUT-NEXT: 9.0
  %r9 = call @square_root(%nine) : (f64) -> f64
  call @print(%r9) : (f64) -> ()
  return
}
