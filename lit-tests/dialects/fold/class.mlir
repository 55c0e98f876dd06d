// RUN: terrace opt %s --canonicalize | FileCheck %s

class.def @Base {
  class.field plain : i64
  class.field late : i64 unset @unset
}
class.def @Leaf : @Base {}
func.func private @unset(!class.str, !class.str) -> !class.any

// CHECK-LABEL: @unions
// CHECK-NEXT: %0 = arith.constant false
// CHECK-NEXT: return %0, %arg0
func.func @unions(%n: i64) -> (i1, i64) {
  %union = class.wrap %n as 1 : !class.union<none, i64>
  %is_none = class.is %union[0] : !class.union<none, i64>
  %back = class.unwrap %union[1] : !class.union<none, i64>
  return %is_none, %back : i1, i64
}

// CHECK-LABEL: @casts
// CHECK-NEXT: %0 = class.upcast %arg0 to !class.any
// CHECK-NEXT: return %arg0, %0
func.func @casts(%leaf: !class.ref<@Leaf>) -> (!class.ref<@Leaf>, !class.any) {
  %base = class.upcast %leaf to !class.ref<@Base>
  %any = class.upcast %base to !class.any
  %back = class.downcast %any to !class.ref<@Leaf>
  return %back, %any : !class.ref<@Leaf>, !class.any
}

// CHECK-LABEL: @instance_tests
// CHECK-NEXT: %0 = arith.constant false
// CHECK-NEXT: %1 = arith.constant true
// CHECK-NEXT: %2 = class.isinstance %arg0, @Leaf
// CHECK-NEXT: return %0, %1, %2
func.func @instance_tests(%base: !class.ref<@Base>) -> (i1, i1, i1) {
  %new = class.new @Base
  %any = class.upcast %new to !class.any
  %0 = class.isinstance %any, @Leaf
  %1 = class.isinstance %base, @Base
  %2 = class.isinstance %base, @Leaf
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: @cannot_fail
// CHECK-NEXT: %0 = arith.constant -4
// CHECK-NEXT: %1 = arith.constant 1
// CHECK-NEXT: return %0, %1
func.func @cannot_fail(%base: !class.ref<@Base>) -> (i64, i64) {
  %true = arith.constant true
  %a = arith.constant -7 : i64
  %b = arith.constant 2 : i64
  class.check %true
  %unused = class.get %base[plain] : i64
  %0 = class.floordiv %a, %b : i64
  %1 = class.mod %a, %b : i64
  return %0, %1 : i64, i64
}

// CHECK-LABEL: @may_fail
// CHECK: class.get
// CHECK-NEXT: class.add
// CHECK-NEXT: class.mod
// CHECK-NEXT: class.check
func.func @may_fail(%base: !class.ref<@Base>) {
  %false = arith.constant false
  %hundred = arith.constant 100 : i8
  %zero = arith.constant 0 : i8
  %0 = class.get %base[late] : i64
  %1 = class.add %hundred, %hundred : i8
  %2 = class.mod %hundred, %zero : i8
  class.check %false
  return
}
