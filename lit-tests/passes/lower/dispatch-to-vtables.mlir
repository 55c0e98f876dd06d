// RUN: terrace opt %s -p dispatch-to-vtables | FileCheck %s

func.func private @base(!class.any)
func.func private @left(!class.any)
func.func private @right(!class.any)

// Slot 0 is the test for @Right, 1 is `run`, and 2 is `run` after @Left.
// CHECK:      class.def @Base {
// CHECK-NEXT: }
// CHECK:      class.def @Left : @Base {
// CHECK-NEXT:   class.slot 0 : i64 = 0
// CHECK-NEXT:   class.slot 1 : !mem.ptr = @left
// CHECK-NEXT:   class.slot 2 : !mem.ptr = @base
// CHECK:      class.def @Right : @Base {
// CHECK-NEXT:   class.slot 0 : i64 = 3
// CHECK-NEXT:   class.slot 1 : !mem.ptr = @right
// CHECK-NEXT: }
// CHECK:      class.def @Both : @Left, @Right {
// CHECK-NEXT:   class.slot 0 : i64 = 3
// CHECK-NEXT:   class.slot 1 : !mem.ptr = @left
// CHECK-NEXT:   class.slot 2 : !mem.ptr = @right
class.def @Base {
  class.method run = @base
  class.method never_called = @base
}
class.def @Left : @Base {
  class.method run = @left
}
class.def @Right : @Base {
  class.method run = @right
}
class.def @Both : @Left, @Right {}

// CHECK-LABEL: @f
func.func @f(%base: !class.ref<@Base>) {
  %left = class.new @Left
  %right = class.new @Right
  %both = class.new @Both
  // CHECK:      %[[CALLEE:.*]] = class.load_slot %{{.*}}[1]
  // CHECK-NEXT: mem.call_indirect %[[CALLEE]]
  class.call_virtual %base[run]() : (!class.ref<@Base>) -> ()
  // CHECK:      class.load_slot %{{.*}}[2]
  class.call_next %left[run after @Left]() : (!class.ref<@Left>) -> ()
  // CHECK:      class.load_slot %arg0[0] : i64
  %0 = class.isinstance %base, @Right
  // A class with no subclass needs no slot.
  // CHECK:      class.is_exactly %arg0, @Both
  %1 = class.isinstance %base, @Both
  return
}
