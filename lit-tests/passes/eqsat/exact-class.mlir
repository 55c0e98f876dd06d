// Where the class of an object is known exactly, and where it is not.
// RUN: terrace opt %s -p eqsat --mlir-pass-statistics -o %t.mlir 2> %t.counts
// RUN: FileCheck %s < %t.mlir
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %t.mlir -O0 | FileCheck %s --check-prefix=OUT --match-full-lines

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

// CHECK-LABEL: func.func @through_casts(
// CHECK-NOT: class.isinstance
// CHECK: arith.constant true
// CHECK-NOT: class.isinstance
func.func @through_casts() -> i1 {
  %x = class.new @Both
  %left = class.upcast %x to !class.ref<@Left>
  %top = class.upcast %left to !class.ref<@Top>
  %r = class.isinstance %top, @Right
  return %r : i1
}

// CHECK-LABEL: func.func @impossible_downcast(
// CHECK-NOT: class.isinstance
// CHECK: return
func.func @impossible_downcast() -> i1 {
  %x = class.new @Other
  %top = class.upcast %x to !class.ref<@Top>
  %left = class.downcast %top to !class.ref<@Left>
  %again = class.upcast %left to !class.ref<@Top>
  %r = class.isinstance %again, @Left
  return %r : i1
}

// CHECK-LABEL: func.func @join_of_one_class(
// CHECK-NOT: class.isinstance
func.func @join_of_one_class(%c: i1) -> i1 {
  cf.cond_br %c, ^first, ^second
^first:
  %x = class.new @Left
  %x_as_top = class.upcast %x to !class.ref<@Top>
  cf.br ^join(%x_as_top : !class.ref<@Top>)
^second:
  %y = class.new @Left
  %y_as_top = class.upcast %y to !class.ref<@Top>
  cf.br ^join(%y_as_top : !class.ref<@Top>)
^join(%z: !class.ref<@Top>):
  %r = class.isinstance %z, @Right
  return %r : i1
}

// CHECK-LABEL: func.func @join_of_two_classes(
// CHECK: class.isinstance
func.func @join_of_two_classes(%c: i1) -> i1 {
  cf.cond_br %c, ^first, ^second
^first:
  %x = class.new @Left
  %x_as_top = class.upcast %x to !class.ref<@Top>
  cf.br ^join(%x_as_top : !class.ref<@Top>)
^second:
  %y = class.new @Both
  %y_as_top = class.upcast %y to !class.ref<@Top>
  cf.br ^join(%y_as_top : !class.ref<@Top>)
^join(%z: !class.ref<@Top>):
  %r = class.isinstance %z, @Right
  return %r : i1
}

// CHECK-LABEL: func.func @select_of_one_class(
// CHECK-NOT: class.is_exactly
func.func @select_of_one_class(%c: i1) -> i1 {
  %x = class.new @Left
  %x_as_top = class.upcast %x to !class.ref<@Top>
  %y = class.new @Left
  %y_as_top = class.upcast %y to !class.ref<@Top>
  %z = arith.select %c, %x_as_top, %y_as_top : !class.ref<@Top>
  %r = class.is_exactly %z, @Left
  return %r : i1
}

// CHECK-LABEL: func.func @select_of_two_classes(
// CHECK: class.is_exactly
func.func @select_of_two_classes(%c: i1) -> i1 {
  %x = class.new @Left
  %x_as_top = class.upcast %x to !class.ref<@Top>
  %y = class.new @Both
  %y_as_top = class.upcast %y to !class.ref<@Top>
  %z = arith.select %c, %x_as_top, %y_as_top : !class.ref<@Top>
  %r = class.is_exactly %z, @Left
  return %r : i1
}

// CHECK-LABEL: func.func @changed_in_a_loop(
// CHECK: class.is_exactly
func.func @changed_in_a_loop() -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %x = class.new @Left
  cf.br ^head(%x, %true : !class.ref<@Left>, i1)
^head(%z: !class.ref<@Left>, %again: i1):
  %y = class.new @Both
  %next = class.upcast %y to !class.ref<@Left>
  cf.cond_br %again, ^head(%next, %false : !class.ref<@Left>, i1), ^exit
^exit:
  %r = class.is_exactly %z, @Left
  return %r : i1
}

// Only the side on which the test holds learns the class.
// CHECK-LABEL: func.func @under_a_test(
// CHECK: cf.cond_br
// CHECK-NOT: class.isinstance
// CHECK: return
// CHECK: class.isinstance %arg0, @Right
func.func @under_a_test(%x: !class.ref<@Top>) -> i1 {
  %is_left = class.is_exactly %x, @Left
  cf.cond_br %is_left, ^left, ^other
^left:
  %known = class.isinstance %x, @Right
  return %known : i1
^other:
  %unknown = class.isinstance %x, @Right
  return %unknown : i1
}

// CHECK-LABEL: func.func @after_a_test(
// CHECK: scf.if
// CHECK-NOT: class.isinstance
// CHECK: }
// CHECK: class.isinstance %arg0, @Right
func.func @after_a_test(%x: !class.ref<@Top>) -> i1 {
  %is_left = class.is_exactly %x, @Left
  scf.if %is_left {
    %known = class.isinstance %x, @Right
    %slot = mem.alloc i1
    mem.store %known, %slot : i1
  }
  %unknown = class.isinstance %x, @Right
  return %unknown : i1
}

// An instance of Left need not be exactly that.
// CHECK-LABEL: func.func @under_an_instance_test(
// CHECK: cf.cond_br
// CHECK: class.is_exactly %arg0, @Left
func.func @under_an_instance_test(%x: !class.ref<@Top>) -> i1 {
  %is_left = class.isinstance %x, @Left
  cf.cond_br %is_left, ^left, ^other
^left:
  %r = class.is_exactly %x, @Left
  return %r : i1
^other:
  return %is_left : i1
}

// CHECK-LABEL: func.func @main(
func.func @main() {
  %left = class.new @Left
  %both = class.new @Both
  %left_as_top = class.upcast %left to !class.ref<@Top>
  %both_as_top = class.upcast %both to !class.ref<@Top>
  %true = arith.constant true
  %false = arith.constant false
  // OUT: 1
  %r0 = call @through_casts() : () -> i1
  call @print_truth(%r0) : (i1) -> ()
  // OUT-NEXT: 0
  %r1 = call @join_of_one_class(%true) : (i1) -> i1
  call @print_truth(%r1) : (i1) -> ()
  // OUT-NEXT: 0
  %r2 = call @join_of_one_class(%false) : (i1) -> i1
  call @print_truth(%r2) : (i1) -> ()
  // OUT-NEXT: 0
  %r3 = call @join_of_two_classes(%true) : (i1) -> i1
  call @print_truth(%r3) : (i1) -> ()
  // OUT-NEXT: 1
  %r4 = call @join_of_two_classes(%false) : (i1) -> i1
  call @print_truth(%r4) : (i1) -> ()
  // OUT-NEXT: 1
  %r5 = call @select_of_one_class(%false) : (i1) -> i1
  call @print_truth(%r5) : (i1) -> ()
  // OUT-NEXT: 1
  %r6 = call @select_of_two_classes(%true) : (i1) -> i1
  call @print_truth(%r6) : (i1) -> ()
  // OUT-NEXT: 0
  %r7 = call @select_of_two_classes(%false) : (i1) -> i1
  call @print_truth(%r7) : (i1) -> ()
  // OUT-NEXT: 0
  %r8 = call @changed_in_a_loop() : () -> i1
  call @print_truth(%r8) : (i1) -> ()
  // OUT-NEXT: 0
  %r9 = call @under_a_test(%left_as_top) : (!class.ref<@Top>) -> i1
  call @print_truth(%r9) : (i1) -> ()
  // OUT-NEXT: 1
  %r10 = call @under_a_test(%both_as_top) : (!class.ref<@Top>) -> i1
  call @print_truth(%r10) : (i1) -> ()
  // OUT-NEXT: 0
  %r11 = call @after_a_test(%left_as_top) : (!class.ref<@Top>) -> i1
  call @print_truth(%r11) : (i1) -> ()
  // OUT-NEXT: 1
  %r12 = call @after_a_test(%both_as_top) : (!class.ref<@Top>) -> i1
  call @print_truth(%r12) : (i1) -> ()
  // OUT-NEXT: 1
  %r13 = call @under_an_instance_test(%left_as_top) : (!class.ref<@Top>) -> i1
  call @print_truth(%r13) : (i1) -> ()
  // OUT-NEXT: 0
  %r14 = call @under_an_instance_test(%both_as_top) : (!class.ref<@Top>) -> i1
  call @print_truth(%r14) : (i1) -> ()
  return
}
