// RUN: terrace opt %s -p canonicalize | FileCheck %s

func.func private @effect()

// CHECK-LABEL: func.func @known_side
// CHECK-NEXT: return %arg1
func.func @known_side(%a: i64, %b: i64) -> i64 {
  %no = arith.constant false
  scf.if %no { func.call @effect() : () -> () }
  %r = scf.if %no -> i64 { scf.yield %a : i64 } else { scf.yield %b : i64 }
  return %r : i64
}

// CHECK-LABEL: func.func @empty_range
// CHECK-NEXT: return %arg0
func.func @empty_range(%a: i64) -> i64 {
  %one = arith.constant 1 : i64
  %minus = arith.constant -1 : i64
  scf.for %k = %a to %a step %one : i64 { func.call @effect() : () -> () }
  %r = scf.for %k = %one to %minus step %one iter_args(%x = %a) -> i64 : i64 { scf.yield %k : i64 }
  return %r : i64
}

// CHECK-LABEL: func.func @unsigned_range
// CHECK: scf.for unsigned
func.func @unsigned_range() {
  %one = arith.constant 1 : i8
  %most = arith.constant -1 : i8
  scf.for unsigned %k = %one to %most step %one : i8 { func.call @effect() : () -> () }
  return
}

// CHECK-LABEL: func.func @one_block
// CHECK-NEXT: call @effect
// CHECK-NEXT: scf.execute_region no_inline
func.func @one_block() {
  scf.execute_region { func.call @effect() : () -> () scf.yield }
  scf.execute_region no_inline { func.call @effect() : () -> () scf.yield }
  return
}

// CHECK-LABEL: func.func @may_not_finish
// CHECK-NEXT: scf.while
// CHECK: scf.execute_region
func.func @may_not_finish(%c: i1, %n: index) {
  scf.for %k = %n to %n step %n {}
  scf.while : () -> () { scf.condition(%c) } do { scf.yield }
  scf.execute_region { cf.br ^again ^again: cf.cond_br %c, ^again, ^end ^end: scf.yield }
  return
}
