// RUN: terrace opt %s --to vm -O1 --disable-pass=inline,symbol-dce | FileCheck %s
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %s -O1 --disable-pass=inline | FileCheck %s --check-prefix=OUT --match-full-lines

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

// CHECK-LABEL: vm.func @sum_below
// CHECK:         vm.br_if lt %[[I:[a-z0-9]+]], %arg0
// CHECK:         vm.step %[[I]] by 1 bits 64
// CHECK-NEXT:    vm.br
func.func @sum_below(%end: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  cf.br ^test(%zero, %zero : i64, i64)
^test(%i: i64, %sum: i64):
  %more = arith.cmpi slt, %i, %end : i64
  cf.cond_br %more, ^body, ^done
^body:
  %next = arith.addi %i, %one : i64
  %total = arith.addi %sum, %i : i64
  cf.br ^test(%next, %total : i64, i64)
^done:
  return %sum : i64
}

// The counter wraps on its way to the bound, which is on the left.
// CHECK-LABEL: vm.func @steps_of_byte
// CHECK:         vm.step %{{.*}} by -3 bits 8
func.func @steps_of_byte(%start: i8, %end: i8) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i8
  cf.br ^test(%start, %zero : i8, i64)
^test(%i: i8, %count: i64):
  %more = arith.cmpi ne, %end, %i : i8
  cf.cond_br %more, ^body, ^done
^body:
  %next = arith.subi %i, %three : i8
  %total = arith.addi %count, %one : i64
  cf.br ^test(%next, %total : i8, i64)
^done:
  return %count : i64
}

// CHECK-LABEL: vm.func @steps_of_word
// CHECK:         vm.step %{{.*}} by 2 bits 32
func.func @steps_of_word(%start: i32) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i32
  cf.br ^test(%start, %zero : i32, i64)
^test(%i: i32, %count: i64):
  %more = arith.cmpi sgt, %i, %two : i32
  cf.cond_br %more, ^body, ^done
^body:
  %next = arith.addi %i, %two : i32
  %total = arith.addi %count, %one : i64
  cf.br ^test(%next, %total : i32, i64)
^done:
  return %count : i64
}

func.func @show(%value: i64) {
  call @terrace_print_i64(%value) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

// OUT:      4950
// OUT-NEXT: 3
// OUT-NEXT: 4
func.func @main() {
  %hundred = arith.constant 100 : i64
  %sum = call @sum_below(%hundred) : (i64) -> i64
  call @show(%sum) : (i64) -> ()
  %low = arith.constant -125 : i8
  %high = arith.constant 122 : i8
  %bytes = call @steps_of_byte(%low, %high) : (i8, i8) -> i64
  call @show(%bytes) : (i64) -> ()
  %nearly = arith.constant 2147483640 : i32
  %words = call @steps_of_word(%nearly) : (i32) -> i64
  call @show(%words) : (i64) -> ()
  return
}
