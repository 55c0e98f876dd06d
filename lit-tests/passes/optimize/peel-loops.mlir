// After its first round, a loop neither tests nor reads the object again. One that never starts does not fail.
// RUN: terrace opt %s --to class -O2 | FileCheck %s
// RUN: run-both %s -O2 --verify-each | FileCheck %s --check-prefix=OUTPUT

class.def @Cell {
  class.field value : i64 = 7 : i64
}
func.func private @terrace_print_i64(i64)

// CHECK-LABEL: @sum
// CHECK: class.check
// CHECK: class.read
// CHECK-NOT: class.check
// CHECK-NOT: class.read
// CHECK-LABEL: @main
func.func @sum(%cell: !class.union<none, !class.ref<@Cell>>, %count: i64) -> i64 attributes {no_inline} {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  cf.br ^head(%zero, %zero : i64, i64)
^head(%index: i64, %total: i64):
  %goes_on = arith.cmpi slt, %index, %count : i64
  cf.cond_br %goes_on, ^body, ^exit
^body:
  %is_set = class.is %cell[1] : !class.union<none, !class.ref<@Cell>>
  class.check %is_set
  %object = class.unwrap %cell[1] : !class.union<none, !class.ref<@Cell>>
  %value = class.read %object[value] : i64
  %more = arith.addi %total, %value : i64
  %next = arith.addi %index, %one : i64
  cf.br ^head(%next, %more : i64, i64)
^exit:
  return %total : i64
}

// OUTPUT: 0721
func.func @main() {
  %nothing = mem.zero : none
  %none = class.wrap %nothing as 0 : !class.union<none, !class.ref<@Cell>>
  %object = class.new @Cell
  %cell = class.wrap %object as 1 : !class.union<none, !class.ref<@Cell>>
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %a = call @sum(%none, %zero) : (!class.union<none, !class.ref<@Cell>>, i64) -> i64
  %b = call @sum(%cell, %one) : (!class.union<none, !class.ref<@Cell>>, i64) -> i64
  %c = call @sum(%cell, %three) : (!class.union<none, !class.ref<@Cell>>, i64) -> i64
  call @terrace_print_i64(%a) : (i64) -> ()
  call @terrace_print_i64(%b) : (i64) -> ()
  call @terrace_print_i64(%c) : (i64) -> ()
  return
}
