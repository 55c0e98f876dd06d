// RUN: terrace opt %s -p objects-to-mem | FileCheck %s

// The shared base's field exists once. @Right's field moves in @Both, so its offset is in the vtable.
// CHECK: mem.struct @Right {class.vtable: !mem.ptr, shared: i64, right: i64, right.is_set: i1}
// CHECK: mem.global constant @Right.vtable : {{.*}} = [#mem.offset_of<@Right, right>
// CHECK: mem.struct @Both {class.vtable: !mem.ptr, shared: i64, left: f64, right: i64, right.is_set: i1}
// CHECK: mem.global constant @Both.vtable : {{.*}} = [#mem.offset_of<@Both, right>
class.def @Base {
  class.field shared : i64
}
class.def @Left : @Base {
  class.field left : f64
}
class.def @Right : @Base {
  class.field right : i64 tracked
}
class.def @Both : @Left, @Right {}

// CHECK-LABEL: @make
// CHECK:        mem.alloc !mem.struct<@Right>
// CHECK-NEXT:   mem.address_of @Right.vtable
func.func @make() {
  %right = class.new @Right
  %both = class.new @Both
  return
}

// CHECK-LABEL: @fixed(%arg0: !mem.ptr)
// CHECK-NEXT:   mem.cast %arg0
// CHECK-NEXT:   mem.field %{{.*}}[shared]
// CHECK-NEXT:   mem.load
func.func @fixed(%object: !class.ref<@Right>) -> i64 {
  %0 = class.read %object[shared] : i64
  return %0 : i64
}

// CHECK-LABEL: @varying
// CHECK-NOT:    mem.field
// CHECK:        %[[OFFSET:.*]] = mem.load %{{.*}} : i64
// CHECK:        mem.element %{{.*}}[%[[OFFSET]]] : !mem.ptr<i8>
func.func @varying(%object: !class.ref<@Right>) -> i64 {
  %0 = class.read %object[right] : i64
  return %0 : i64
}
