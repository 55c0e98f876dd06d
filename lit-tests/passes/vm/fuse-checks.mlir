// RUN: terrace opt %s -p vm-fuse-checks | FileCheck %s

// CHECK-LABEL: @fused
// CHECK:         vm.br_if add_overflows %arg0, %arg1, ^bb3, ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %[[SUM:.*]] = vm.binary add %arg0, %arg1
// CHECK-NEXT:    vm.br_if_imm mul_overflows %[[SUM]], 3, ^bb3, ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %[[PRODUCT:.*]] = vm.binary_imm mul %[[SUM]], 3
// CHECK-NEXT:    vm.br ^bb4(%[[PRODUCT]] : i64)
vm.func @fused returns 1 {
^entry(%x: i64, %y: i64):
  %sum = vm.binary add %x, %y
  vm.br_if add_overflows %x, %y, ^fail, ^on
^on:
  %product = vm.binary_imm mul %sum, 3
  vm.br_if_imm mul_overflows %sum, 3, ^fail, ^end(%product : i64)
^fail:
  vm.br ^end(%y : i64)
^end(%result: i64):
  vm.return %result
}

// CHECK-LABEL: @wrapped_is_used
// CHECK:         vm.binary add
// CHECK-NEXT:    vm.br_if add_overflows
vm.func @wrapped_is_used returns 1 {
^entry(%x: i64, %y: i64):
  %sum = vm.binary add %x, %y
  vm.br_if add_overflows %x, %y, ^fail, ^on
^on:
  vm.return %x
^fail:
  vm.return %sum
}
