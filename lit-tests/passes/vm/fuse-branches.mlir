// RUN: terrace opt %s -p vm-fuse-branches | FileCheck %s

// CHECK-LABEL: @fused
// CHECK-NOT:     vm.test
// CHECK:         vm.br_if flt %arg0, %arg1, ^bb1, ^bb2
// CHECK-NOT:     vm.test
// CHECK:         vm.br_if_imm ult %arg0, 9, ^bb3, ^bb2
vm.func @fused returns 1 {
^entry(%x: i64, %y: i64):
  %below = vm.test flt %x, %y
  vm.br_if_imm ne %below, 0, ^again, ^left
^again:
  %small = vm.test_imm ult %x, 9
  %large = vm.binary_imm xor %small, 1
  vm.br_if_imm ne %large, 0, ^left, ^right
^left:
  vm.return %x
^right:
  vm.return %y
}

// Only of 0 and 1 is this a negation.
// CHECK-LABEL: @no_test
// CHECK:         %[[FLIPPED:.*]] = vm.binary_imm xor %arg0, 1
// CHECK-NEXT:    vm.br_if_imm ne %[[FLIPPED]], 0, ^bb1, ^bb2
vm.func @no_test returns 1 {
^entry(%x: i64):
  %flipped = vm.binary_imm xor %x, 1
  vm.br_if_imm ne %flipped, 0, ^left, ^right
^left:
  vm.return %x
^right:
  vm.return %flipped
}

// CHECK-LABEL: @across_jump
// CHECK-NOT:     vm.test
// CHECK:         vm.br_if lt %arg0, %arg1, ^[[YES:bb.]](%arg0 : i64), ^[[NO:bb.]]
// CHECK-NOT:     vm.test
// CHECK:         vm.br_if gt %arg0, %arg1, ^[[YES]](%arg1 : i64), ^[[NO]]
vm.func @across_jump returns 1 {
^entry(%x: i64, %y: i64):
  vm.br_if_imm lt %x, 0, ^one, ^other
^one:
  %below = vm.test lt %x, %y
  vm.br ^join(%below, %x : i64, i64)
^other:
  %above = vm.test gt %x, %y
  vm.br ^join(%above, %y : i64, i64)
^join(%holds: i64, %chosen: i64):
  vm.br_if_imm ne %holds, 0, ^yes(%chosen : i64), ^no
^yes(%result: i64):
  vm.return %result
^no:
  vm.return %x
}
