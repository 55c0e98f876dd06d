// RUN: terrace opt %s -p eqsat | FileCheck %s

// What a branch implies holds under it, and neither on its other side, nor before it, nor after the two meet.
// CHECK-LABEL: @no_leak
// CHECK: %[[EARLY:.*]] = arith.cmpi slt, %arg0
// CHECK: ^bb1:
// CHECK-NEXT: arith.addi %arg0
// CHECK: ^bb2:
// CHECK-NEXT: class.add %arg0
// CHECK: ^bb3({{.*}}):
// CHECK-NEXT: class.add %arg0
// CHECK-NEXT: %[[LATE:.*]] = arith.cmpi slt, %arg0
// CHECK-NEXT: return {{.*}}, %[[EARLY]], %[[LATE]]
func.func @no_leak(%x: i64) -> (i64, i64, i1, i1) {
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  %twenty = arith.constant 20 : i64
  %early = arith.cmpi slt, %x, %ten : i64
  cf.cond_br %early, ^small, ^large
^small:
  %a = class.add %x, %one : i64
  %known = arith.cmpi slt, %x, %twenty : i64
  %picked = arith.select %known, %a, %one : i64
  cf.br ^join(%picked : i64)
^large:
  %b = class.add %x, %one : i64
  cf.br ^join(%b : i64)
^join(%either: i64):
  %c = class.add %x, %one : i64
  %late = arith.cmpi slt, %x, %twenty : i64
  return %either, %c, %early, %late : i64, i64, i1, i1
}

// CHECK-LABEL: @equal_only_there
// CHECK: ^bb1:
// CHECK: %[[KNOWN:.*]] = arith.constant 25
// CHECK: return %[[KNOWN]]
// CHECK: ^bb2:
// CHECK-NEXT: arith.muli %arg0, %arg0
func.func @equal_only_there(%x: i32) -> i32 {
  %five = arith.constant 5 : i32
  %is_five = arith.cmpi eq, %x, %five : i32
  cf.cond_br %is_five, ^yes, ^no
^yes:
  %square = arith.muli %x, %x : i32
  return %square : i32
^no:
  %same = arith.muli %x, %x : i32
  return %same : i32
}

// A branch that cannot be taken implies nothing absurd of the rest.
// CHECK-LABEL: @impossible_branch
// CHECK-NEXT: %[[WIDE:.*]] = arith.extui
// CHECK-NOT: cf.
// CHECK: return %[[WIDE]]
func.func @impossible_branch(%small: i8) -> i32 {
  %x = arith.extui %small : i8 to i32
  %limit = arith.constant 1000 : i32
  %is_huge = arith.cmpi eq, %x, %limit : i32
  cf.cond_br %is_huge, ^never, ^always
^never:
  %zero = arith.subi %x, %limit : i32
  return %zero : i32
^always:
  return %x : i32
}

// CHECK-LABEL: @counted_loop
// CHECK: ^bb2:
// CHECK-NOT: class.
// CHECK: arith.divui
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.addi
// CHECK-NEXT: class.add
// CHECK-NEXT: arith.addi
func.func @counted_loop(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %ten = arith.constant 10 : i64
  cf.br ^test(%zero, %zero : i64, i64)
^test(%i: i64, %total: i64):
  %goes_on = arith.cmpi slt, %i, %n : i64
  cf.cond_br %goes_on, ^body, ^exit
^body:
  %tens = class.floordiv %i, %ten : i64
  %units = class.mod %i, %ten : i64
  %digits = class.add %tens, %units : i64
  %more = class.add %total, %digits : i64
  %next = class.add %i, %one : i64
  cf.br ^test(%next, %more : i64, i64)
^exit:
  return %total : i64
}

// With a step of 2 the counter may wrap, and is then negative.
// CHECK-LABEL: @loop_that_may_wrap
// CHECK: class.mod
func.func @loop_that_may_wrap(%n: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %two = arith.constant 2 : i8
  %ten = arith.constant 10 : i8
  cf.br ^loop(%zero : i8)
^loop(%i: i8):
  %units = class.mod %i, %ten : i8
  %next = arith.addi %i, %two : i8
  %goes_on = arith.cmpi slt, %next, %n : i8
  cf.cond_br %goes_on, ^loop(%next : i8), ^exit
^exit:
  return %units : i8
}

// CHECK-LABEL: @structured
// CHECK: scf.for
// CHECK-NEXT: arith.muli
// CHECK: scf.if
// CHECK-NEXT: arith.subi
// CHECK: else
// CHECK-NEXT: class.sub
func.func @structured(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %limit = arith.constant 1000 : i32
  %last = scf.for %i = %zero to %limit step %one iter_args(%carried = %zero) -> i32 : i32 {
    %square = class.mul %i, %i : i32
    scf.yield %square : i32
  }
  %is_positive = arith.cmpi sgt, %x, %zero : i32
  %less = scf.if %is_positive -> i32 {
    %safe = class.sub %x, %one : i32
    scf.yield %safe : i32
  } else {
    %unsafe = class.sub %x, %one : i32
    scf.yield %unsafe : i32
  }
  %both = arith.xori %last, %less : i32
  return %both : i32
}

// A check that has passed is known from then on, and not before.
// CHECK-LABEL: @after_a_check
// CHECK: class.add
// CHECK: class.check
// CHECK-NOT: class.
func.func @after_a_check(%index: i64) -> (i64, i64) {
  %one = arith.constant 1 : i64
  %size = arith.constant 100 : i64
  %before = class.add %index, %one : i64
  %is_inside = arith.cmpi ult, %index, %size : i64
  class.check %is_inside
  class.check %is_inside
  %after = class.add %index, %one : i64
  return %before, %after : i64, i64
}

// An unsigned counter may pass the largest signed number.
// CHECK-LABEL: @unsigned_loop(
// CHECK: class.add
func.func @unsigned_loop(%end: i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  scf.for unsigned %i = %zero to %end step %one : i8 {
    %next = class.add %i, %one : i8
  }
  return
}
