// RUN: terrace opt %s -p heap-to-stack -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %t.mlir -O0 | FileCheck %s --check-prefix=OUT --match-full-lines

func.func private @terrace_print_newline()
func.func private @terrace_print_i64(i64)

func.func @print(%n: i64) {
  call @terrace_print_i64(%n) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

mem.global @kept : !mem.ptr<i64>

func.func @add_one(%cell: !mem.ptr<i64>) {
  %one = arith.constant 1 : i64
  %old = mem.load %cell : i64
  %new = arith.addi %old, %one : i64
  mem.store %new, %cell : i64
  call @print(%new) : (i64) -> ()
  return
}

func.func @keep(%cell: !mem.ptr<i64>) {
  %kept = mem.address_of @kept : !mem.ptr<!mem.ptr<i64>>
  mem.store %cell, %kept : !mem.ptr<i64>
  return
}

// Each turn of the loop starts from zero.
// CHECK-LABEL: func.func @lent(
// CHECK-NOT: mem.alloc{{ }}
// CHECK: mem.alloca i64
func.func @lent() {
  %yes = arith.constant true
  %no = arith.constant false
  cf.br ^turn(%yes : i1)
^turn(%again: i1):
  %cell = mem.alloc i64
  call @add_one(%cell) : (!mem.ptr<i64>) -> ()
  cf.cond_br %again, ^turn(%no : i1), ^end
^end:
  return
}

// CHECK-LABEL: func.func @escaping(
// CHECK-NOT: mem.alloca
func.func @escaping() -> !mem.ptr<i64> {
  %given = mem.alloc i64
  call @keep(%given) : (!mem.ptr<i64>) -> ()
  %merged = mem.alloc i64
  cf.br ^next(%merged : !mem.ptr<i64>)
^next(%cell: !mem.ptr<i64>):
  %returned = mem.alloc i64
  return %returned : !mem.ptr<i64>
}

// CHECK-LABEL: func.func @main(
func.func @main() {
  // OUT: 1
  // OUT-NEXT: 1
  call @lent() : () -> ()
  return
}
