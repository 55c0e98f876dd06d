// RUN: terrace opt %s -p mem-to-llvm | FileCheck %s
// RUN: terrace opt %s --to llvm | mlir-opt -o /dev/null

mem.struct @Numbers {a: i8, b: i64}
mem.struct @Node {value: i64, next: !mem.ptr<!mem.struct<@Node>>}

// Only memory that can hold a pointer is scanned.
// CHECK-LABEL: @allocate
// CHECK:        llvm.call @terrace_alloc_atomic(
// CHECK:        llvm.call @terrace_alloc_array(%arg0,
func.func @allocate(%count: i64) {
  %0 = mem.alloc !mem.struct<@Numbers>
  %1 = mem.alloc !mem.struct<@Node>, %count
  return
}

// CHECK-LABEL: @field(%arg0: !llvm.ptr)
// CHECK-NEXT:   llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:   llvm.load volatile
func.func @field(%numbers: !mem.ptr<!mem.struct<@Numbers>>) -> i64 {
  %0 = mem.field %numbers[b] : !mem.ptr<i64>
  %1 = mem.load volatile %0 : i64
  return %1 : i64
}

// A slot in a loop must not grow the stack.
// CHECK-LABEL: @slot_in_loop
// CHECK:        llvm.alloca %{{.*}} x !llvm.struct<(i8, i64)>
// CHECK-NEXT:   cf.br
func.func @slot_in_loop() {
  cf.br ^loop
^loop:
  %0 = mem.alloca !mem.struct<@Numbers>
  cf.br ^loop
}
