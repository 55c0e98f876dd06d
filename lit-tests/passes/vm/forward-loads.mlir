// RUN: terrace opt %s -p vm-forward-loads | FileCheck %s

// CHECK-LABEL: @past_another_field
// CHECK:         %[[FIRST:.*]] = vm.load b64 %arg0[8]
// CHECK-NOT:     vm.load
// CHECK:         vm.return %[[FIRST]], %[[FIRST]]
vm.func @past_another_field returns 2 {
^entry(%object: i64, %value: i64):
  %first = vm.load b64 %object[8]
  vm.store b64 %object[16] = %value
  vm.br ^next
^next:
  %second = vm.load b64 %object[8]
  vm.return %first, %second
}

// A narrow store drops the high bits.
// CHECK-LABEL: @narrow
// CHECK:         %[[BYTE:.*]] = vm.binary_imm extend %arg1, 56
// CHECK:         %[[HALF:.*]] = vm.binary_imm extend %arg1, 32
// CHECK-NEXT:    vm.return %[[BYTE]], %[[HALF]]
vm.func @narrow returns 2 {
^entry(%object: i64, %value: i64):
  vm.store b8 %object[0] = %value
  vm.store b32 %object[4] = %value
  %byte = vm.load b8 %object[0]
  %half = vm.load b32 %object[4]
  vm.return %byte, %half
}

vm.import @anything : () -> ()

// CHECK-LABEL:   @stays
// CHECK-COUNT-6:   vm.load
vm.func @stays returns 6 {
^entry(%object: i64, %alias: i64, %value: i64):
  %first = vm.load b64 %object[8]
  vm.store b64 %alias[0] = %value
  %after_alias = vm.load b64 %object[8]
  vm.store b8 %object[15] = %value
  %after_overlap = vm.load b64 %object[8]
  vm.call @anything()
  %after_call = vm.load b64 %object[8]
  %other_width = vm.load b32 %object[8]
  %volatile = vm.load volatile b64 %object[8]
  vm.return %first, %after_alias, %after_overlap, %after_call, %other_width, %volatile
}

// CHECK-LABEL:   @stored_in_loop
// CHECK-COUNT-2:   vm.load
vm.func @stored_in_loop returns 0 {
^entry(%object: i64):
  %first = vm.load b64 %object[0]
  vm.br ^loop
^loop:
  %current = vm.load b64 %object[0]
  %next = vm.binary add %current, %first
  vm.store b64 %object[0] = %next
  vm.br ^loop
}
