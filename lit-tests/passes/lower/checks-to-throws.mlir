// RUN: terrace opt %s -p checks-to-throws | FileCheck %s

func.func private @fault() -> !class.any
func.func private @unset(!class.str, !class.str) -> !class.any

// CHECK: class.field late : i64 tracked
class.def @A {
  class.field late : i64 unset @unset
  class.field always : i64
}

// CHECK-LABEL: @add
// CHECK:        %[[SUM:.*]], %[[OVER:.*]] = mem.add_overflow %arg0, %arg0
// CHECK-NEXT:   cf.cond_br %[[OVER]], ^[[FAIL:.*]], ^
// CHECK:        return %[[SUM]]
// CHECK-NEXT: ^[[FAIL]]:
// CHECK-NEXT:   %[[ERROR:.*]] = call @fault()
// CHECK-NEXT:   class.throw %[[ERROR]]
func.func @add(%a: i64) -> i64 {
  %0 = class.add %a, %a else @fault : i64
  return %0 : i64
}

// CHECK-LABEL: @safe_divisor
// CHECK-NOT:    cf.cond_br
// CHECK:        return
func.func @safe_divisor(%a: i64) -> i64 {
  %three = arith.constant 3 : i64
  %0 = class.floordiv %a, %three else @fault overflow @fault : i64
  return %0 : i64
}

// CHECK-LABEL: @fields
// CHECK-NEXT:   class.read %arg0[always]
// CHECK-NEXT:   class.is_set %arg0[late]
// CHECK:        class.read %arg0[late]
// CHECK:        call @unset
func.func @fields(%a: !class.ref<@A>) -> (i64, i64) {
  %0 = class.get %a[always] : i64
  %1 = class.get %a[late] : i64
  return %0, %1 : i64, i64
}
