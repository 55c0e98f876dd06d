// RUN: %roundtrip | FileCheck %s

// CHECK:      class.def @Base as "Shown" {
// CHECK-NEXT:   class.field count : i64 = 3 : i64
// CHECK-NEXT:   class.field "odd name" : !class.str unset @unset
// CHECK-NEXT:   class.abstract size : (i64) -> i64
// CHECK-NEXT:   class.method touch = @touch
class.def @Base as "Shown" {
  class.field count : i64 = 3
  class.field "odd name" : !class.str unset @unset
  class.abstract size : (i64) -> i64
  class.method touch = @touch
}
class.def @Mixin {}
// CHECK:      class.def @Leaf : @Base, @Mixin depth_first {
// CHECK-NEXT:   class.method final size = @size
class.def @Leaf : @Base, @Mixin depth_first {
  class.method final size = @size
}

func.func private @unset(!class.str, !class.str) -> !class.any
func.func private @fault() -> !class.any
func.func private @touch(!class.ref<@Base>)
func.func private @size(!class.ref<@Leaf>, i64) -> i64

// CHECK-LABEL: @objects
func.func @objects(%n: i64) {
  // CHECK-NEXT: %0 = class.new @Leaf
  // CHECK-NEXT: class.set %0[count] = %arg0 : i64
  // CHECK-NEXT: %1 = class.get %0[count] : i64
  // CHECK-NEXT: %2 = class.call_virtual %0[size](%1) : (!class.ref<@Leaf>, i64) -> i64
  // CHECK-NEXT: class.call_next %0[touch after @Leaf]() : (!class.ref<@Leaf>) -> ()
  // CHECK-NEXT: %3 = class.upcast %0 to !class.any
  // CHECK-NEXT: %4 = class.isinstance %3, @Mixin
  // CHECK-NEXT: class.check %4 else @fault
  // CHECK-NEXT: %5 = class.downcast %3 to !class.ref<@Mixin>
  // CHECK-NEXT: class.throw %5
  %leaf = class.new @Leaf
  class.set %leaf[count] = %n : i64
  %count = class.get %leaf[count] : i64
  %size = class.call_virtual %leaf[size](%count) : (!class.ref<@Leaf>, i64) -> i64
  class.call_next %leaf[touch after @Leaf]() : (!class.ref<@Leaf>) -> ()
  %any = class.upcast %leaf to !class.any
  %is = class.isinstance %any, @Mixin
  class.check %is else @fault
  %mixin = class.downcast %any to !class.ref<@Mixin>
  class.throw %mixin
}

// CHECK-LABEL: @values
func.func @values(%n: i64) {
  // CHECK-NEXT: %0 = class.wrap %arg0 as 1 : !class.union<none, i64>
  // CHECK-NEXT: %1 = class.is %0[0] : !class.union<none, i64>
  // CHECK-NEXT: %2 = class.unwrap %0[1] : !class.union<none, i64>
  // CHECK-NEXT: %3 = class.add %2, %arg0 : i64
  // CHECK-NEXT: %4 = class.floordiv %3, %arg0 else @fault overflow @fault : i64
  %union = class.wrap %n as 1 : !class.union<none, i64>
  %is = class.is %union[0] : !class.union<none, i64>
  %back = class.unwrap %union[1] : !class.union<none, i64>
  %sum = class.add %back, %n : i64
  %quotient = class.floordiv %sum, %n else @fault overflow @fault : i64
  return
}
