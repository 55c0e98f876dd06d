// RUN: terrace opt %s -p devirtualize -o %t.mlir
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

class.def @Shape {
  class.abstract sides : () -> i64
}
class.def @Round : @Shape {
  class.method sides = @Round.sides
}
class.def @Square : @Shape {
  class.method sides = @Square.sides
}
// It has no objects.
class.def @Oval : @Round {
  class.method sides = @other
}
class.def @Action {
  class.abstract run : () -> i64
}

func.func @Round.sides(%self: !class.ref<@Round>) -> i64 {
  %n = arith.constant 0 : i64
  return %n : i64
}
func.func @Square.sides(%self: !class.ref<@Square>) -> i64 {
  %n = arith.constant 4 : i64
  return %n : i64
}
func.func @other(%self: !class.ref<@Oval>) -> i64 {
  %n = arith.constant -1 : i64
  return %n : i64
}
func.func @first(%self: !class.ref<@Action>) -> i64 {
  %n = arith.constant 1 : i64
  return %n : i64
}
func.func @second(%self: !class.ref<@Action>) -> i64 {
  %n = arith.constant 2 : i64
  return %n : i64
}

// CHECK-LABEL: func.func @one_target(
// CHECK-NEXT: call @Round.sides(%arg0)
func.func @one_target(%round: !class.ref<@Round>) {
  %n = class.call_virtual %round[sides]() : (!class.ref<@Round>) -> i64
  call @print(%n) : (i64) -> ()
  return
}

// CHECK-LABEL: func.func @two_targets(
// CHECK-NEXT: class.is_exactly %arg0, @Round
// CHECK: call @Round.sides
// CHECK: call @Square.sides
func.func @two_targets(%shape: !class.ref<@Shape>) {
  %n = class.call_virtual %shape[sides]() : (!class.ref<@Shape>) -> i64
  call @print(%n) : (i64) -> ()
  return
}

// CHECK-LABEL: func.func @two_closures(
// CHECK-NEXT: class.call_virtual
func.func @two_closures(%action: !class.ref<@Action>) {
  %n = class.call_virtual %action[run]() : (!class.ref<@Action>) -> i64
  call @print(%n) : (i64) -> ()
  return
}

// CHECK-LABEL: func.func @main(
// CHECK: call @second
func.func @main() {
  %round = class.new @Round
  %square = class.new @Square
  %a = class.upcast %round to !class.ref<@Shape>
  %b = class.upcast %square to !class.ref<@Shape>
  // OUT: 0
  call @one_target(%round) : (!class.ref<@Round>) -> ()
  // OUT-NEXT: 0
  call @two_targets(%a) : (!class.ref<@Shape>) -> ()
  // OUT-NEXT: 4
  call @two_targets(%b) : (!class.ref<@Shape>) -> ()
  %first = class.closure run = @first() : () -> !class.ref<@Action>
  %second = class.closure run = @second() : () -> !class.ref<@Action>
  // OUT-NEXT: 1
  call @two_closures(%first) : (!class.ref<@Action>) -> ()
  // OUT-NEXT: 2
  %n = class.call_virtual %second[run]() : (!class.ref<@Action>) -> i64
  call @print(%n) : (i64) -> ()
  return
}
