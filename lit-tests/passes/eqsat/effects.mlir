// What is not pure stays where it is, as often as it is there.
// RUN: terrace opt %s -p eqsat --allow-unregistered-dialect | FileCheck %s

func.func private @next() -> i64

// CHECK-LABEL: @calls_do_not_merge
// CHECK-NEXT: %[[FIRST:.*]] = call @next()
// CHECK-NEXT: %[[SECOND:.*]] = call @next()
// CHECK-NEXT: arith.subi %[[FIRST]], %[[SECOND]]
func.func @calls_do_not_merge() -> i64 {
  %first = call @next() : () -> i64
  %second = call @next() : () -> i64
  %difference = arith.subi %first, %second : i64
  return %difference : i64
}

// CHECK-LABEL: @call_does_not_vanish
// CHECK-NEXT: call @next()
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0
// CHECK-NEXT: return %[[ZERO]]
func.func @call_does_not_vanish() -> i64 {
  %value = call @next() : () -> i64
  %zero = arith.subi %value, %value : i64
  return %zero : i64
}

// CHECK-LABEL: @loads_do_not_merge
// CHECK-NEXT: %[[BEFORE:.*]] = mem.load
// CHECK-NEXT: mem.store
// CHECK-NEXT: %[[AFTER:.*]] = mem.load
// CHECK-NEXT: arith.xori %[[BEFORE]], %[[AFTER]]
func.func @loads_do_not_merge(%p: !mem.ptr<i64>, %x: i64) -> i64 {
  %before = mem.load %p : i64
  mem.store %x, %p : i64
  %after = mem.load %p : i64
  %changed = arith.xori %before, %after : i64
  return %changed : i64
}

// The result is known, but the division may still fail.
// CHECK-LABEL: @trap_does_not_vanish
// CHECK: %[[ZERO:.*]] = arith.constant 0
// CHECK-NEXT: class.floordiv %[[ZERO]], %arg0
// CHECK-NEXT: return %arg0
func.func @trap_does_not_vanish(%y: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %quotient = class.floordiv %zero, %y : i64
  %sum = arith.addi %y, %quotient : i64
  return %sum : i64
}

// CHECK-LABEL: @trap_does_not_cancel
// CHECK-NEXT: %[[SUM:.*]] = class.add %arg0, %arg1
// CHECK-NEXT: class.sub %[[SUM]], %arg1
func.func @trap_does_not_cancel(%x: i64, %y: i64) -> i64 {
  %sum = class.add %x, %y : i64
  %back = class.sub %sum, %y : i64
  return %back : i64
}

// CHECK-LABEL: @traps_keep_their_order
// CHECK-NEXT: class.mul
// CHECK-NEXT: call @next()
// CHECK-NEXT: class.mul
func.func @traps_keep_their_order(%x: i64) {
  %first = class.mul %x, %x : i64
  %value = call @next() : () -> i64
  %second = class.mul %x, %x : i64
  return
}

// The division gets cheaper, and stays under the test of its divisor.
// CHECK-LABEL: @division_does_not_move
// CHECK-NOT: arith.div
// CHECK: ^bb1:
// CHECK-NEXT: arith.divui
func.func @division_does_not_move(%small: i8, %y: i64) -> i64 {
  %x = arith.extui %small : i8 to i64
  %zero = arith.constant 0 : i64
  %is_positive = arith.cmpi sgt, %y, %zero : i64
  cf.cond_br %is_positive, ^divide, ^exit(%zero : i64)
^divide:
  %quotient = class.floordiv %x, %y : i64
  cf.br ^exit(%quotient : i64)
^exit(%result: i64):
  return %result : i64
}

// An op with a promise, or with an attribute that nothing here knows, is not the op that the rules are about.
// CHECK-LABEL: @marked_ops
// CHECK-NEXT: arith.subi %arg0, %arg0 {keep}
// CHECK-NEXT: arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT: arith.addi %arg0, %arg1 :
// CHECK-NEXT: "other.region"
// CHECK-NEXT: arith.subi %arg0, %arg0
func.func @marked_ops(%x: i64, %y: i64) -> (i64, i64, i64) {
  %kept = arith.subi %x, %x {keep} : i64
  %promised = arith.addi %x, %y overflow<nsw> : i64
  %plain = arith.addi %x, %y : i64
  "other.region"() ({
    %inner = arith.subi %x, %x : i64
    "other.yield"(%inner) : (i64) -> ()
  }) : () -> ()
  return %kept, %promised, %plain : i64, i64, i64
}
