// RUN: terrace opt %s -p vm-fold-immediates | FileCheck %s

// CHECK-LABEL: @operands
// CHECK-DAG:     vm.binary_imm mul %arg0, 7
// CHECK-DAG:     vm.binary sub %{{.*}}, %arg0
// CHECK-DAG:     vm.binary add %arg0, %
// CHECK-DAG:     vm.test_imm gt %arg0, 7
vm.func @operands returns 4 {
^entry(%x: i64):
  %small = vm.constant 7
  %large = vm.constant 2147483648
  %commuted = vm.binary mul %small, %x
  %ordered = vm.binary sub %small, %x
  %too_large = vm.binary add %x, %large
  %mirrored = vm.test lt %small, %x
  vm.return %commuted, %ordered, %too_large, %mirrored
}

// CHECK-LABEL: @offsets
// CHECK-NEXT:  ^bb0
// CHECK-NEXT:    %[[VALUE:.*]] = vm.load b16 %arg0[10]
// CHECK-NEXT:    vm.store b8 %arg0[7] = %[[VALUE]]
// CHECK-NEXT:    vm.return
vm.func @offsets returns 0 {
^entry(%base: i64):
  %eight = vm.constant 8
  %field = vm.binary add %base, %eight
  %value = vm.load b16 %field[2]
  vm.store b8 %field[-1] = %value
  vm.return
}

// CHECK-LABEL: @offset_too_large
// CHECK:         %[[FAR:.*]] = vm.binary_imm add %arg0, 2147483647
// CHECK-NEXT:    vm.load b64 %[[FAR]][1]
vm.func @offset_too_large returns 1 {
^entry(%base: i64):
  %far = vm.binary_imm add %base, 2147483647
  %value = vm.load b64 %far[1]
  vm.return %value
}

// CHECK-LABEL: @element
// CHECK:         vm.load b64 %arg0[56]
vm.func @element returns 1 {
^entry(%items: i64):
  %two = vm.constant 2
  %item = vm.element %items[%two * 24]
  %field = vm.load b64 %item[8]
  vm.return %field
}
