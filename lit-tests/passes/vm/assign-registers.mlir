// RUN: terrace opt %s -p vm-assign-registers | FileCheck %s
// RUN: terrace opt %s -p vm-assign-registers | terrace run - --backend=vm -O0 | FileCheck %s --check-prefix=OUT

// CHECK: @chain {{.*}}registers = array<i32: 0, 0, 0, 0>
vm.func @chain returns 1 {
^entry(%x: i64):
  %0 = vm.unary sqrt %x
  %1 = vm.unary floor %0
  %2 = vm.unary to_signed %1
  vm.return %2
}

// The counter keeps one register, so no branch moves it.
// CHECK: @counter {{.*}}registers = array<i32: 0, 1, 1, 1>
vm.func @counter returns 1 {
^entry(%end: i64):
  %zero = vm.constant 0
  vm.br ^loop(%zero : i64)
^loop(%i: i64):
  %next = vm.binary_imm add %i, 1
  vm.br_if lt %next, %end, ^loop(%next : i64), ^done
^done:
  vm.return %next
}

vm.import @terrace_print_i64 : (i64) -> ()

// Three values go round, so their moves form a cycle.
// OUT: 123231312123
vm.func @main returns 0 {
  %one = vm.constant 1
  %two = vm.constant 2
  %three = vm.constant 3
  vm.br ^loop(%one, %two, %three, %three : i64, i64, i64, i64)
^loop(%a: i64, %b: i64, %c: i64, %left: i64):
  vm.call @terrace_print_i64(%a)
  vm.call @terrace_print_i64(%b)
  vm.call @terrace_print_i64(%c)
  %fewer = vm.binary_imm sub %left, 1
  vm.br_if_imm ge %fewer, 0, ^loop(%b, %c, %a, %fewer : i64, i64, i64, i64), ^done
^done:
  vm.return
}
