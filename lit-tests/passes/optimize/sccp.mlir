// RUN: terrace opt %s --sccp --allow-unregistered-dialect | FileCheck %s

// Only by assuming that %x stays 1 is the branch that changes it found never to run.
// CHECK-LABEL: @optimistic
// CHECK-NOT: other.never
// CHECK-NOT: class.add
// CHECK: %[[TWO:.*]] = arith.constant 2
// CHECK-NOT: other.never
// CHECK: return %[[TWO]]
func.func @optimistic(%again: i1) -> i64 {
  %one = arith.constant 1 : i64
  cf.br ^loop(%one : i64)
^loop(%x: i64):
  %two = class.add %x, %x : i64
  %is_one = arith.cmpi eq, %x, %one : i64
  cf.cond_br %is_one, ^latch(%x : i64), ^change
^change:
  %other = "other.never"() : () -> i64
  cf.br ^latch(%other : i64)
^latch(%y: i64):
  cf.cond_br %again, ^loop(%y : i64), ^done
^done:
  return %two : i64
}

// The difference folds to %i, which only looks constant in the first round.
// CHECK-LABEL: @folds_to_a_distant_value
// CHECK: %[[BACK:.*]] = arith.subi
// CHECK: return %[[BACK]]
func.func @folds_to_a_distant_value(%a: i64, %again: i1) -> i64 {
  %one = arith.constant 1 : i64
  cf.br ^loop(%one : i64)
^loop(%i: i64):
  %sum = arith.addi %i, %a : i64
  %back = arith.subi %sum, %a : i64
  cf.cond_br %again, ^loop(%sum : i64), ^done
^done:
  return %back : i64
}

// CHECK-LABEL: @unknown_terminator
// CHECK: ^bb1(%[[X:.*]]: i64):
// CHECK-NEXT: return %[[X]]
func.func @unknown_terminator() -> i64 {
  %one = arith.constant 1 : i64
  "other.jump"(%one)[^next] : (i64) -> ()
^next(%x: i64):
  return %x : i64
}

// CHECK-LABEL: @stays_in_its_dialect
// CHECK: ^bb1({{.*}}):
// CHECK-NEXT: %[[ONE:.*]] = llvm.mlir.constant(1 : i64)
// CHECK-NEXT: llvm.return %[[ONE]]
llvm.func @stays_in_its_dialect() -> i64 {
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^next(%one : i64)
^next(%x: i64):
  llvm.return %x : i64
}
