// RUN: not run-both %s -O0 2>%t | FileCheck %s --match-full-lines
// RUN: FileCheck %s --check-prefix=ERROR < %t
// RUN: not run-both %s -O2 | FileCheck %s --match-full-lines

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

func.func @show(%n: i8) {
  %wide = arith.extsi %n : i8 to i64
  call @terrace_print_i64(%wide) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func @divide(%a: i8, %b: i8) {
  %remainder = class.mod %a, %b : i8
  call @show(%remainder) : (i8) -> ()
  // ERROR: division.mlir:[[@LINE+1]]:15: integer overflow
  %quotient = class.floordiv %a, %b : i8
  call @show(%quotient) : (i8) -> ()
  return
}

func.func @main() {
  %7 = arith.constant 7 : i8
  %minus_7 = arith.constant -7 : i8
  %2 = arith.constant 2 : i8
  %minus_2 = arith.constant -2 : i8
  %minus_1 = arith.constant -1 : i8
  %smallest = arith.constant -128 : i8
  // CHECK:      1
  // CHECK-NEXT: -4
  call @divide(%minus_7, %2) : (i8, i8) -> ()
  // CHECK-NEXT: -1
  // CHECK-NEXT: -4
  call @divide(%7, %minus_2) : (i8, i8) -> ()
  // CHECK-NEXT: -1
  // CHECK-NEXT: 3
  call @divide(%minus_7, %minus_2) : (i8, i8) -> ()
  // CHECK-NEXT: 0
  // CHECK-EMPTY:
  call @divide(%smallest, %minus_1) : (i8, i8) -> ()
  return
}
