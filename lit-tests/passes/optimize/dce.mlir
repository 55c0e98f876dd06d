// RUN: terrace opt %s --dce --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @dead_cycle
// CHECK-NEXT: cf.br ^bb1{{$}}
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.cond_br %arg1, ^bb1, ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @dead_cycle(%a: i64, %again: i1) {
  cf.br ^loop(%a : i64)
^loop(%i: i64):
  %next = arith.addi %i, %a : i64
  cf.cond_br %again, ^loop(%next : i64), ^done
^unreachable:
  "other.use"(%next) : (i64) -> ()
  cf.br ^done
^done:
  return
}

// CHECK-LABEL: @keeps_lasting_effects
// CHECK-NEXT: class.add
// CHECK-NEXT: mem.load volatile
// CHECK-NEXT: mem.store
// CHECK-NEXT: "other.op"
// CHECK-NEXT: return
func.func @keeps_lasting_effects(%a: i64, %p: !mem.ptr<i64>) {
  %0 = arith.divsi %a, %a : i64
  %1 = mem.load %p : i64
  %2 = mem.alloc i64, %a
  %3 = class.add %a, %a : i64
  %4 = mem.load volatile %p : i64
  mem.store %a, %p : i64
  %5 = "other.op"() : () -> i64
  return
}

// CHECK-LABEL: @regions
// CHECK-NEXT: scf.if
// CHECK-NEXT: mem.store
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @regions(%a: i64, %c: i1, %p: !mem.ptr<i64>) {
  %only_for_dead = arith.muli %a, %a : i64
  %0 = scf.if %c -> i64 {
    scf.yield %only_for_dead : i64
  } else {
    scf.yield %a : i64
  }
  scf.if %c {
    %1 = arith.addi %0, %a : i64
    mem.store %a, %p : i64
  }
  return
}

// CHECK-LABEL: @unknown_terminator
// CHECK: cf.cond_br %arg1, ^bb1, ^bb2(%0 : i64)
// CHECK: ^bb2(%{{.*}}: i64):
func.func @unknown_terminator(%a: i64, %c: i1) {
  %0 = arith.addi %a, %a : i64
  cf.cond_br %c, ^other, ^join(%0 : i64)
^other:
  "other.jump"(%a)[^join] : (i64) -> ()
^join(%unused: i64):
  return
}
