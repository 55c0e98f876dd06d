// RUN: terrace opt %s -p vm-sink | FileCheck %s

// CHECK-LABEL: @sunk
// CHECK:         vm.load b64 %arg0[24]
// CHECK-NEXT:    vm.store
// CHECK-NEXT:    vm.load b64 %arg0[0]
// CHECK-NEXT:    vm.load b64 %arg0[16]
// CHECK-NEXT:    vm.br_if_imm
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    vm.load b64 %arg0[8]
// CHECK-NEXT:    vm.binary_imm add
vm.func @sunk returns 2 {
^entry(%pair: i64):
  %before_store = vm.load b64 %pair[24]
  vm.store b64 %pair[24] = %pair
  %tag = vm.load b64 %pair[0]
  %one_way = vm.load b64 %pair[8]
  %both_ways = vm.load b64 %pair[16]
  %next = vm.binary_imm add %one_way, 1
  vm.br_if_imm eq %tag, 0, ^left, ^right
^left:
  %sum = vm.binary add %next, %before_store
  vm.return %sum, %both_ways
^right:
  vm.return %tag, %both_ways
}

// A block that is reached in another way too, as a loop is, gets nothing.
// CHECK-LABEL: @not_into_loop
// CHECK:         vm.load
// CHECK-NEXT:    vm.br_if_imm
vm.func @not_into_loop returns 0 {
^entry(%cell: i64):
  %old = vm.load b64 %cell[0]
  vm.br_if_imm eq %cell, 0, ^end, ^loop
^loop:
  vm.store b64 %old[0] = %cell
  vm.br ^loop
^end:
  vm.return
}
