// RUN: terrace-test opt %s --canonicalize --allow-unregistered-dialect --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @own_dialect
// CHECK-NEXT: return %arg0
func.func @own_dialect(%x: i64, %y: i64) -> i64 {
  %pair = test.make %x, %y
  cf.br ^next(%pair : !test.pair)
^next(%passed: !test.pair):
  %first = test.first %passed
  return %first : i64
}

// CHECK-LABEL: @each_branch_decides_the_next
// CHECK-NEXT: %0 = arith.constant 2
// CHECK-NEXT: return %0
func.func @each_branch_decides_the_next(%a: i64) -> i64 {
  %one = arith.constant 1 : i64
  %first = arith.cmpi eq, %a, %a : i64
  cf.cond_br %first, ^second(%one : i64), ^second(%a : i64)
^second(%x: i64):
  %two = arith.addi %x, %one : i64
  %is_more = arith.cmpi sgt, %two, %x : i64
  cf.cond_br %is_more, ^done(%two : i64), ^done(%a : i64)
^done(%y: i64):
  return %y : i64
}

// CHECK-LABEL: @inverted_condition
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%arg2 : i64), ^bb1(%arg1 : i64)
func.func @inverted_condition(%c: i1, %a: i64, %b: i64) -> i64 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  cf.cond_br %not, ^done(%a : i64), ^done(%b : i64)
^done(%x: i64):
  return %x : i64
}

// CHECK-LABEL: @llvm_branches
// CHECK-NEXT: llvm.return %arg0
llvm.func @llvm_branches(%a: i64, %b: i64) -> i64 {
  %true = llvm.mlir.constant(true) : i1
  llvm.cond_br %true, ^done(%a : i64), ^done(%b : i64)
^done(%x: i64):
  llvm.return %x : i64
}

// Patterns must not chase values that are defined by each other.
// CHECK-LABEL: @cycles
// CHECK: "other.use"
func.func @cycles() {
  "other.graph"() ({
    %two = arith.constant 2 : i64
    %x = arith.addi %y, %two : i64
    %y = arith.addi %x, %two : i64
    %z = arith.muli %z, %two : i64
    %p = mem.cast %q : !mem.ptr<i8> to !mem.ptr
    %q = mem.cast %p : !mem.ptr to !mem.ptr<i8>
    %true = arith.constant true
    %c = arith.xori %c, %true : i1
    %s = arith.select %c, %x, %y : i64
    "other.use"(%s, %z, %p) : (i64, i64, !mem.ptr) -> ()
  }) : () -> ()
  return
}
