// RUN: terrace opt %s --cse --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @commutes
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1
// CHECK-NEXT: %2 = arith.subi %arg1, %arg0
// CHECK-NEXT: %3 = arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT: "other.use"(%0, %0, %1, %2, %3)
func.func @commutes(%a: i64, %b: i64) {
  %0 = arith.addi %a, %b : i64
  %1 = arith.addi %b, %a : i64
  %2 = arith.subi %a, %b : i64
  %3 = arith.subi %b, %a : i64
  %4 = arith.addi %a, %b overflow<nsw> : i64
  "other.use"(%0, %1, %2, %3, %4) : (i64, i64, i64, i64, i64) -> ()
  return
}

// CHECK-LABEL: @follows_dominance
// CHECK-NEXT: %0 = class.add
// CHECK-NEXT: cf.cond_br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: arith.muli %0, %0
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: arith.muli %0, %0
func.func @follows_dominance(%a: i64, %c: i1) -> i64 {
  %0 = class.add %a, %a : i64
  cf.cond_br %c, ^side, ^join
^side:
  %1 = class.add %a, %a : i64
  %2 = arith.muli %1, %1 : i64
  cf.br ^join
^join:
  %3 = arith.muli %0, %0 : i64
  return %3 : i64
}

// CHECK-LABEL: @loads
// CHECK-NEXT: %0 = mem.load
// CHECK-NEXT: mem.store %0, %arg1
// CHECK-NEXT: %1 = mem.load
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %2 = mem.load
// CHECK-NEXT: mem.load volatile
// CHECK-NEXT: mem.load volatile
// CHECK-NEXT: "other.use"(%1, %2)
func.func @loads(%p: !mem.ptr<i64>, %q: !mem.ptr<i64>) {
  %0 = mem.load %p : i64
  %1 = mem.load %p : i64
  mem.store %1, %q : i64
  %2 = mem.load %p : i64
  cf.br ^only_way
^only_way:
  %3 = mem.load %p : i64
  cf.br ^loop
^loop:
  %4 = mem.load %p : i64
  %5 = mem.load volatile %p : i64
  %6 = mem.load volatile %p : i64
  "other.use"(%3, %4) : (i64, i64) -> ()
  cf.br ^loop
}

// CHECK-LABEL: @keeps_allocations_apart
// CHECK-COUNT-2: mem.alloc i64
func.func @keeps_allocations_apart() -> (!mem.ptr<i64>, !mem.ptr<i64>) {
  %0 = mem.alloc i64
  %1 = mem.alloc i64
  return %0, %1 : !mem.ptr<i64>, !mem.ptr<i64>
}

// An unknown op may be isolated from above.
// CHECK-LABEL: @regions
// CHECK-NEXT: %[[OUTER:.*]] = arith.constant 1
// CHECK-NEXT: "other.region"
// CHECK-NEXT: %[[INNER:.*]] = arith.constant 1
// CHECK-NEXT: "other.use"(%[[INNER]], %[[INNER]])
// CHECK: scf.if
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[OUTER]], %[[OUTER]]
// CHECK: }
// CHECK-NEXT: arith.addi %[[OUTER]], %[[OUTER]]
func.func @regions(%c: i1) -> i64 {
  %0 = arith.constant 1 : i64
  "other.region"() ({
    %1 = arith.constant 1 : i64
    %2 = arith.constant 1 : i64
    "other.use"(%1, %2) : (i64, i64) -> ()
  }) : () -> ()
  scf.if %c {
    %3 = arith.constant 1 : i64
    %4 = arith.addi %3, %3 : i64
  }
  %5 = arith.addi %0, %0 : i64
  return %5 : i64
}
