// RUN: terrace opt %s -p vm-place-constants | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-NEXT:  ^bb0
// CHECK-NEXT:    vm.br_if_imm eq %arg0, 0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb1
// CHECK-NEXT:    vm.constant 111
// CHECK-NEXT:    vm.return
// CHECK-NEXT:  ^bb2
// CHECK-NEXT:    vm.constant 222
// CHECK-NEXT:    vm.br
// CHECK-NOT:     vm.constant
vm.func @constants returns 1 {
^entry(%x: i64):
  %rare = vm.constant 111
  vm.br_if_imm eq %x, 0, ^early, ^before
^early:
  vm.return %rare
^before:
  vm.br ^loop(%x : i64)
^loop(%value: i64):
  %factor = vm.constant 222
  %next = vm.binary fmul %value, %factor
  vm.br_if flt %next, %x, ^loop(%next : i64), ^done
^done:
  vm.return %next
}
