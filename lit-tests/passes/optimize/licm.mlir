// RUN: terrace opt %s -p licm | FileCheck %s

// CHECK-LABEL: func.func @regions
// CHECK-NEXT: [[A:%.*]] = arith.addi %arg0, %arg0
// CHECK-NEXT: [[B:%.*]] = arith.muli [[A]], [[A]]
// CHECK-NEXT: scf.for [[I:%.*]] = %arg0
// CHECK-NEXT: arith.xori [[B]], [[I]]
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.subi
// CHECK-NEXT: arith.divsi
// CHECK-NEXT: class.add
// CHECK-NEXT: mem.load
// CHECK-NEXT: class.isinstance
func.func @regions(%n: i64, %p: !mem.ptr<i64>, %object: !class.any) {
  scf.for %i = %n to %n step %n : i64 {
    scf.for %j = %n to %n step %n : i64 {
      %a = arith.addi %n, %n : i64
      %b = arith.muli %a, %a : i64
      %outer = arith.xori %b, %i : i64
      %inner = arith.subi %outer, %j : i64
      %may_trap = arith.divsi %n, %n : i64
      %may_fail = class.add %n, %n : i64
      %may_change = mem.load %p : i64
      %may_be_unset = class.isinstance %object, @Shape
    }
  }
  return
}

class.def @Shape {}

// CHECK-LABEL: func.func @blocks
// CHECK-NEXT: arith.addi
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1
// CHECK-NEXT: arith.muli
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2
// CHECK-NEXT: arith.subi
func.func @blocks(%c: i1, %n: i64) {
  cf.br ^outer(%n : i64)
^outer(%i: i64):
  cf.br ^inner(%i : i64)
^inner(%j: i64):
  %a = arith.addi %n, %n : i64
  %b = arith.muli %a, %i : i64
  %d = arith.subi %b, %j : i64
  cf.cond_br %c, ^inner(%d : i64), ^latch
^latch:
  cf.br ^outer(%d : i64)
}

// The second loop is entered from inside the first, so it gets a block before it.
// CHECK-LABEL: func.func @adjacent
// CHECK: cf.cond_br %arg0, ^bb1({{.*}}), ^bb2(
// CHECK-NEXT: ^bb2([[J:%.*]]: i64):
// CHECK-NEXT: arith.muli
// CHECK-NEXT: cf.br ^bb3([[J]] : i64)
func.func @adjacent(%c: i1, %n: i64) {
  cf.br ^first(%n : i64)
^first(%i: i64):
  cf.cond_br %c, ^first(%n : i64), ^second(%n : i64)
^second(%j: i64):
  %square = arith.muli %i, %i : i64
  cf.br ^second(%square : i64)
}

// CHECK-LABEL: func.func @irreducible
// CHECK-NEXT: cf.cond_br
func.func @irreducible(%c: i1, %n: i64) {
  cf.cond_br %c, ^left, ^right
^left:
  %a = arith.addi %n, %n : i64
  cf.br ^right
^right:
  cf.br ^left
}
