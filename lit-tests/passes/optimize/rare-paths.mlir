// RUN: terrace opt %s -p rare-paths | FileCheck %s
// RUN: terrace build %s -O1 --emit=llvm-ir -o - | FileCheck %s --check-prefix=LLVM

func.func private @complain() attributes {mem.cold}
func.func private @use(i64)

// CHECK-LABEL: func.func @index(
// CHECK:         cf.cond_br %{{.*}}, ^bb1(%arg0 : i64), ^bb2 {branch_weights = array<i32: 2000, 1>}
// CHECK:       ^bb1
// CHECK-NEXT:    call @use
// CHECK:       ^bb2
// CHECK-NEXT:    arith.addi
// CHECK-NOT:     branch_weights
// CHECK:       ^bb3:
// CHECK-NEXT:    call @complain
// LLVM: !"branch_weights", i32 2000, i32 1}
func.func @index(%index: i64, %length: i64) {
  %fits = arith.cmpi ult, %index, %length : i64
  cf.cond_br %fits, ^found(%index : i64), ^retry
^fail:
  call @complain() : () -> ()
  return
^retry:
  %from_end = arith.addi %index, %length : i64
  call @use(%length) : (i64) -> ()
  %fits_now = arith.cmpi ult, %from_end, %length : i64
  cf.cond_br %fits_now, ^found(%from_end : i64), ^fail
^found(%place: i64):
  call @use(%place) : (i64) -> ()
  return
}

// An unsigned comparison that leads to no fault may go either way.
// CHECK-LABEL: func.func @smaller(
// CHECK-NOT:     branch_weights
func.func @smaller(%a: i64, %b: i64) -> i64 {
  %is_less = arith.cmpi ult, %a, %b : i64
  cf.cond_br %is_less, ^end(%a : i64), ^other
^other:
  cf.br ^end(%b : i64)
^end(%least: i64):
  return %least : i64
}
