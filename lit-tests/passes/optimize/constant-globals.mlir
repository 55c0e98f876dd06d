// RUN: terrace opt %s -p constant-globals -o %t.mlir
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

mem.global @base : i64 attributes {mem.written_first}
mem.global @derived : i64 attributes {mem.written_first}
mem.global @twice : i64 attributes {mem.written_first}
mem.global @unmarked : i64

// CHECK-LABEL: func.func @show(
// CHECK: %[[DERIVED:.*]] = arith.constant 42
// CHECK: call @print(%[[DERIVED]])
// CHECK: mem.load
// CHECK: mem.load
func.func @show() {
  %derived = mem.address_of @derived : !mem.ptr<i64>
  %twice = mem.address_of @twice : !mem.ptr<i64>
  %unmarked = mem.address_of @unmarked : !mem.ptr<i64>
  %a = mem.load %derived : i64
  call @print(%a) : (i64) -> ()
  %b = mem.load %twice : i64
  call @print(%b) : (i64) -> ()
  %c = mem.load %unmarked : i64
  call @print(%c) : (i64) -> ()
  return
}

func.func @main() {
  %base = mem.address_of @base : !mem.ptr<i64>
  %derived = mem.address_of @derived : !mem.ptr<i64>
  %twice = mem.address_of @twice : !mem.ptr<i64>
  %unmarked = mem.address_of @unmarked : !mem.ptr<i64>
  %six = arith.constant 6 : i64
  %seven = arith.constant 7 : i64
  mem.store %six, %base : i64
  %read = mem.load %base : i64
  %product = arith.muli %read, %seven : i64
  mem.store %product, %derived : i64
  mem.store %six, %twice : i64
  // OUT: 42
  // OUT-NEXT: 6
  // OUT-NEXT: 0
  call @show() : () -> ()
  mem.store %seven, %twice : i64
  mem.store %seven, %unmarked : i64
  // OUT-NEXT: 42
  // OUT-NEXT: 7
  // OUT-NEXT: 7
  call @show() : () -> ()
  return
}
