// RUN: terrace opt %s -p inline --split-input-file --allow-unregistered-dialect | FileCheck %s

// Callees go first, and those that are left unused go away.
// CHECK-NOT: func.func private
// CHECK-LABEL: func.func @chain
// CHECK-NEXT: [[A:%.*]] = arith.addi %arg0, %arg0
// CHECK-NEXT: [[B:%.*]] = arith.addi [[A]], [[A]]
// CHECK-NEXT: return [[B]]
// CHECK-NOT: @twice
func.func @chain(%a: i64) -> i64 {
  %r = call @four_times(%a) : (i64) -> i64
  return %r : i64
}
func.func private @four_times(%a: i64) -> i64 {
  %b = call @twice(%a) : (i64) -> i64
  %c = call @twice(%b) : (i64) -> i64
  return %c : i64
}
func.func private @twice(%a: i64) -> i64 {
  %r = arith.addi %a, %a : i64
  return %r : i64
}

// -----

// CHECK-LABEL: func.func @blocks
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.br ^bb3(%arg1 : i64)
// CHECK: class.throw %arg2
// CHECK-NEXT: ^bb3([[R:%.*]]: i64):
// CHECK-NEXT: scf.if
// CHECK-NEXT: func.call @checked(%arg0, [[R]], %arg2)
// CHECK: func.func private @checked
func.func @blocks(%c: i1, %a: i64, %e: !class.any) {
  %r = call @checked(%c, %a, %e) : (i1, i64, !class.any) -> i64
  scf.if %c {
    %s = func.call @checked(%c, %r, %e) : (i1, i64, !class.any) -> i64
  }
  return
}
func.func private @checked(%c: i1, %a: i64, %e: !class.any) -> i64 {
  cf.cond_br %c, ^good, ^bad
^good:
  return %a : i64
^bad:
  class.throw %e
}

// -----

// CHECK-LABEL: func.func @staying
// CHECK-NEXT: call @even
// CHECK-NEXT: call @marked
// CHECK-NEXT: call @plain
// CHECK-NEXT: call @unknown
// CHECK-NEXT: call @grows_the_frame
// CHECK-NEXT: call @has_a_slot
// CHECK-NEXT: call @staying
func.func @staying(%n: i64) {
  call @even() : () -> ()
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @unknown() : () -> ()
  call @grows_the_frame(%n) : (i64) -> ()
  call @has_a_slot() : () -> ()
  call @staying(%n) : (i64) -> ()
  return
}
func.func private @even() { call @odd() : () -> () return }
func.func private @odd() { call @even() : () -> () return }
func.func private @marked() attributes {no_inline} { return }
func.func private @plain() { return }
func.func private @unknown() { "other.op"() : () -> () return }
func.func private @grows_the_frame(%n: i64) { %p = llvm.alloca %n x i8 : (i64) -> !llvm.ptr return }
func.func private @has_a_slot() { %p = mem.alloca i64 return }
