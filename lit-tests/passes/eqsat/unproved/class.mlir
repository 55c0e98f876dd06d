// The prover has no model of objects and unions, so these rules are run.
// RUN: terrace opt %s -p eqsat --mlir-pass-statistics -o %t.mlir 2> %t.counts
// RUN: FileCheck %s < %t.mlir
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %t.mlir -O0 | FileCheck %s --check-prefix=OUT --match-full-lines

// Each rule of the set has a case here.
// RUN: terrace rules check --set class | grep -o 'class/[a-z_.0-9]*' | sort -u > %t.listed
// RUN: grep -o 'class/[a-z_.0-9]*' %t.counts | sort -u > %t.used
// RUN: test -s %t.listed && diff %t.listed %t.used

func.func private @terrace_print_newline()
func.func private @terrace_print_i64(i64)

func.func @print(%n: i64) {
  call @terrace_print_i64(%n) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func @print_truth(%truth: i1) {
  %n = arith.extui %truth : i1 to i64
  call @print(%n) : (i64) -> ()
  return
}

class.def @Top {
  class.field id : i64 = 1
}
class.def @Left : @Top {
  class.field id : i64 = 2
}
class.def @Right : @Top {
  class.field id : i64 = 3
}
class.def @Both : @Left, @Right {
  class.field id : i64 = 4
}
class.def @Other : @Top {
}

// CHECK-LABEL: func.func @unwrap_wrap(
// CHECK-NEXT: return %arg0
func.func @unwrap_wrap(%x: i64) -> i64 {
  %u = class.wrap %x as 0 : !class.union<i64, f64>
  %r = class.unwrap %u[0] : !class.union<i64, f64>
  return %r : i64
}

// CHECK-LABEL: func.func @is_same(
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: return
func.func @is_same(%x: i64) -> i1 {
  %u = class.wrap %x as 0 : !class.union<i64, f64>
  %r = class.is %u[0] : !class.union<i64, f64>
  return %r : i1
}

// CHECK-LABEL: func.func @is_other(
// CHECK-NEXT: arith.constant false
// CHECK-NEXT: return
func.func @is_other(%x: i64) -> i1 {
  %u = class.wrap %x as 0 : !class.union<i64, f64>
  %r = class.is %u[1] : !class.union<i64, f64>
  return %r : i1
}

// CHECK-LABEL: func.func @upcast_to_self(
// CHECK-NEXT: return %arg0
func.func @upcast_to_self(%x: !class.ref<@Left>) -> !class.ref<@Left> {
  %r = class.upcast %x to !class.ref<@Left>
  return %r : !class.ref<@Left>
}

// CHECK-LABEL: func.func @downcast_to_self(
// CHECK-NEXT: return %arg0
func.func @downcast_to_self(%x: !class.ref<@Left>) -> !class.ref<@Left> {
  %r = class.downcast %x to !class.ref<@Left>
  return %r : !class.ref<@Left>
}

// CHECK-LABEL: func.func @upcast_upcast(
// CHECK-NEXT: class.upcast %arg0 to !class.ref<@Top>
// CHECK-NEXT: return
func.func @upcast_upcast(%x: !class.ref<@Both>) -> !class.ref<@Top> {
  %y = class.upcast %x to !class.ref<@Right>
  %r = class.upcast %y to !class.ref<@Top>
  return %r : !class.ref<@Top>
}

// The cast behind the test says nothing of the test.
// CHECK-LABEL: func.func @guarded_downcast(
// CHECK-NEXT: class.isinstance %arg0, @Left
// CHECK-NEXT: cf.cond_br
func.func @guarded_downcast(%x: !class.ref<@Top>) -> !class.ref<@Top> {
  %is_left = class.isinstance %x, @Left
  cf.cond_br %is_left, ^left, ^other
^left:
  %y = class.downcast %x to !class.ref<@Left>
  %r = class.upcast %y to !class.ref<@Top>
  return %r : !class.ref<@Top>
^other:
  %new = class.new @Top
  return %new : !class.ref<@Top>
}

// CHECK-LABEL: func.func @downcast_upcast(
// CHECK-NEXT: class.downcast %arg0 to !class.ref<@Right>
// CHECK-NEXT: return
func.func @downcast_upcast(%x: !class.ref<@Left>) -> !class.ref<@Right> {
  %y = class.upcast %x to !class.ref<@Top>
  %r = class.downcast %y to !class.ref<@Right>
  return %r : !class.ref<@Right>
}

// CHECK-LABEL: func.func @downcast_downcast(
// CHECK-NEXT: class.downcast %arg0 to !class.ref<@Both>
// CHECK-NEXT: return
func.func @downcast_downcast(%x: !class.ref<@Top>) -> !class.ref<@Both> {
  %y = class.downcast %x to !class.ref<@Left>
  %r = class.downcast %y to !class.ref<@Both>
  return %r : !class.ref<@Both>
}

// A Left may be a Right, as Both is.
// CHECK-LABEL: func.func @isinstance_upcast(
// CHECK-NEXT: class.isinstance %arg0, @Right
// CHECK-NEXT: return
func.func @isinstance_upcast(%x: !class.ref<@Left>) -> i1 {
  %y = class.upcast %x to !class.ref<@Top>
  %r = class.isinstance %y, @Right
  return %r : i1
}

// CHECK-LABEL: func.func @is_exactly_upcast(
// CHECK-NEXT: class.is_exactly %arg0, @Left
// CHECK-NEXT: return
func.func @is_exactly_upcast(%x: !class.ref<@Left>) -> i1 {
  %y = class.upcast %x to !class.ref<@Top>
  %r = class.is_exactly %y, @Left
  return %r : i1
}

// CHECK-LABEL: func.func @same_upcast(
// CHECK-NEXT: class.same %arg{{[01]}}, %arg{{[01]}}
// CHECK-NEXT: return
func.func @same_upcast(%x: !class.ref<@Both>, %z: !class.ref<@Top>) -> i1 {
  %y = class.upcast %x to !class.ref<@Right>
  %r = class.same %y, %z
  return %r : i1
}

// CHECK-LABEL: func.func @same_self(
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: return
func.func @same_self(%x: !class.ref<@Left>) -> i1 {
  %r = class.same %x, %x
  return %r : i1
}

// CHECK-LABEL: func.func @always_an_instance(
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: return
func.func @always_an_instance(%x: !class.ref<@Left>) -> i1 {
  %r = class.isinstance %x, @Top
  return %r : i1
}

// No class is both a Left and an Other.
// CHECK-LABEL: func.func @never_an_instance(
// CHECK-NEXT: arith.constant false
// CHECK-NEXT: return
func.func @never_an_instance(%x: !class.ref<@Left>) -> i1 {
  %r = class.isinstance %x, @Other
  return %r : i1
}

// CHECK-LABEL: func.func @has_no_subclass(
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: return
func.func @has_no_subclass(%x: !class.ref<@Both>) -> i1 {
  %r = class.is_exactly %x, @Both
  return %r : i1
}

// Right is no base of Left, so one upcast cannot do this.
// CHECK-LABEL: func.func @cast_across(
// CHECK-NEXT: class.downcast %arg0
// CHECK-NEXT: class.upcast
func.func @cast_across(%x: !class.ref<@Left>) -> !class.ref<@Right> {
  %y = class.downcast %x to !class.ref<@Both>
  %r = class.upcast %y to !class.ref<@Right>
  return %r : !class.ref<@Right>
}

// CHECK-LABEL: func.func @unknown_variant(
// CHECK: class.is %
func.func @unknown_variant(%x: i64) -> i1 {
  %zero = arith.constant 0 : i64
  %half = arith.constant 0.5 : f64
  %is_zero = arith.cmpi eq, %x, %zero : i64
  %whole = class.wrap %x as 0 : !class.union<i64, f64>
  %real = class.wrap %half as 1 : !class.union<i64, f64>
  %u = arith.select %is_zero, %real, %whole : !class.union<i64, f64>
  %r = class.is %u[0] : !class.union<i64, f64>
  return %r : i1
}

// Objects of one class are not one object.
// CHECK-LABEL: func.func @two_objects(
// CHECK: class.same
func.func @two_objects() -> i1 {
  %x = class.new @Left
  %y = class.new @Left
  %r = class.same %x, %y
  return %r : i1
}

// CHECK-LABEL: func.func @main(
func.func @main() {
  %left = class.new @Left
  %both = class.new @Both
  %both_as_left = class.upcast %both to !class.ref<@Left>
  %left_as_top = class.upcast %left to !class.ref<@Top>
  %both_as_top = class.upcast %both to !class.ref<@Top>
  %seven = arith.constant 7 : i64
  // OUT: 7
  %r0 = call @unwrap_wrap(%seven) : (i64) -> i64
  call @print(%r0) : (i64) -> ()
  // OUT-NEXT: 1
  %r1 = call @is_same(%seven) : (i64) -> i1
  call @print_truth(%r1) : (i1) -> ()
  // OUT-NEXT: 0
  %r2 = call @is_other(%seven) : (i64) -> i1
  call @print_truth(%r2) : (i1) -> ()
  // OUT-NEXT: 2
  %r3 = call @upcast_to_self(%left) : (!class.ref<@Left>) -> !class.ref<@Left>
  %v3 = class.get %r3[id] : i64
  call @print(%v3) : (i64) -> ()
  // OUT-NEXT: 2
  %r4 = call @downcast_to_self(%left) : (!class.ref<@Left>) -> !class.ref<@Left>
  %v4 = class.get %r4[id] : i64
  call @print(%v4) : (i64) -> ()
  // OUT-NEXT: 4
  %r5 = call @upcast_upcast(%both) : (!class.ref<@Both>) -> !class.ref<@Top>
  %v5 = class.get %r5[id] : i64
  call @print(%v5) : (i64) -> ()
  // OUT-NEXT: 4
  %r6 = call @guarded_downcast(%both_as_top) : (!class.ref<@Top>) -> !class.ref<@Top>
  %v6 = class.get %r6[id] : i64
  call @print(%v6) : (i64) -> ()
  // OUT-NEXT: 4
  %r7 = call @downcast_upcast(%both_as_left) : (!class.ref<@Left>) -> !class.ref<@Right>
  %v7 = class.get %r7[id] : i64
  call @print(%v7) : (i64) -> ()
  // OUT-NEXT: 4
  %r8 = call @downcast_downcast(%both_as_top) : (!class.ref<@Top>) -> !class.ref<@Both>
  %v8 = class.get %r8[id] : i64
  call @print(%v8) : (i64) -> ()
  // OUT-NEXT: 0
  %r9 = call @isinstance_upcast(%left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r9) : (i1) -> ()
  // OUT-NEXT: 1
  %r10 = call @isinstance_upcast(%both_as_left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r10) : (i1) -> ()
  // OUT-NEXT: 1
  %r11 = call @is_exactly_upcast(%left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r11) : (i1) -> ()
  // OUT-NEXT: 0
  %r12 = call @is_exactly_upcast(%both_as_left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r12) : (i1) -> ()
  // OUT-NEXT: 1
  %r13 = call @same_upcast(%both, %both_as_top) : (!class.ref<@Both>, !class.ref<@Top>) -> i1
  call @print_truth(%r13) : (i1) -> ()
  // OUT-NEXT: 0
  %r14 = call @same_upcast(%both, %left_as_top) : (!class.ref<@Both>, !class.ref<@Top>) -> i1
  call @print_truth(%r14) : (i1) -> ()
  // OUT-NEXT: 1
  %r15 = call @same_self(%left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r15) : (i1) -> ()
  // OUT-NEXT: 1
  %r16 = call @always_an_instance(%both_as_left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r16) : (i1) -> ()
  // OUT-NEXT: 0
  %r17 = call @never_an_instance(%both_as_left) : (!class.ref<@Left>) -> i1
  call @print_truth(%r17) : (i1) -> ()
  // OUT-NEXT: 1
  %r18 = call @has_no_subclass(%both) : (!class.ref<@Both>) -> i1
  call @print_truth(%r18) : (i1) -> ()
  // OUT-NEXT: 4
  %r19 = call @cast_across(%both_as_left) : (!class.ref<@Left>) -> !class.ref<@Right>
  %v19 = class.get %r19[id] : i64
  call @print(%v19) : (i64) -> ()
  // OUT-NEXT: 1
  %r20 = call @unknown_variant(%seven) : (i64) -> i1
  call @print_truth(%r20) : (i1) -> ()
  // OUT-NEXT: 0
  %r21 = call @two_objects() : () -> i1
  call @print_truth(%r21) : (i1) -> ()
  return
}
