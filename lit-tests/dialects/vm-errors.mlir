// RUN: terrace opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{has a value that is no i64}}
vm.func @narrow returns 0 {
^entry(%x: i32):
  vm.return
}

// -----

// expected-error @+1 {{a number for each value}}
vm.func @too_few returns 0 attributes {registers = array<i32: 0>} {
^entry(%x: i64, %y: i64):
  vm.return
}

// -----

vm.func @results returns 1 {
  // expected-error @+1 {{must give 1 registers}}
  vm.return
}

// -----

vm.func @arguments returns 0 {
^entry(%x: i64):
  // expected-error @+1 {{takes 1 and gives 0 registers}}
  vm.call @arguments(%x, %x)
  vm.return
}

// -----

vm.func @address returns 0 {
  // expected-error @+1 {{nowhere}}
  %0 = vm.address @nowhere
  vm.return
}

// -----

vm.func @step returns 0 {
^entry(%x: i64):
  // expected-error @+1 {{an amount that fits 8 bits}}
  %0 = vm.step %x by 128 bits 64
  vm.return
}

// -----

// expected-error @+1 {{a string that fits its size}}
vm.global @data size 2 attributes {data = "abc"}

// -----

// expected-error @+1 {{an offset within its size}}
vm.global @pointer size 8 attributes {offsets = [4], targets = [@pointer]}
