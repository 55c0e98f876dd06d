// RUN: terrace opt %s -p mem-to-vm,vm-fold-immediates --split-input-file --verify-diagnostics | FileCheck %s

mem.struct @Numbers {a: i8, b: f64}

// A struct is one register for each scalar.
// CHECK-LABEL: vm.func @unboxed returns 2
// CHECK:         %[[A:.*]] = vm.load b8 %arg0[0]
// CHECK-NEXT:    %[[B:.*]] = vm.load b64 %arg0[8]
// CHECK-NEXT:    vm.return %[[A]], %[[B]]
func.func @unboxed(%numbers: !mem.ptr<!mem.struct<@Numbers>>) -> !mem.struct<@Numbers> {
  %0 = mem.load %numbers : !mem.struct<@Numbers>
  return %0 : !mem.struct<@Numbers>
}

// CHECK-LABEL: vm.func @narrow
// CHECK:         %[[SUM:.*]] = vm.binary add %arg0, %arg1
// CHECK-NEXT:    %[[WRAPPED:.*]] = vm.binary_imm extend %[[SUM]], 48
// CHECK-NEXT:    vm.binary_imm and %[[WRAPPED]], 65535
func.func @narrow(%x: i16, %y: i16) -> i64 {
  %0 = arith.addi %x, %y : i16
  %1 = arith.extui %0 : i16 to i64
  return %1 : i64
}

// CHECK-LABEL: vm.func @allocate
// CHECK:         vm.call @terrace_alloc_atomic(
func.func @allocate() -> !mem.ptr<!mem.struct<@Numbers>> {
  %0 = mem.alloc !mem.struct<@Numbers>
  return %0 : !mem.ptr<!mem.struct<@Numbers>>
}

// -----

func.func @wide(%x: i64) {
  // expected-error @+1 {{the VM has no}}
  %0 = arith.extsi %x : i64 to i128
  return
}

// -----

// expected-error @+1 {{the VM cannot pass tuple<i64, i64>}}
func.func private @outside(tuple<i64, i64>)
func.func private @never_called(tuple<i64, i64>)

func.func @caller(%pair: tuple<i64, i64>) {
  call @outside(%pair) : (tuple<i64, i64>) -> ()
  return
}
