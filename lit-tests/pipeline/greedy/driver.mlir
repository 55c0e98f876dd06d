// RUN: terrace-test opt %s --test-greedy --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @folds_and_patterns
// CHECK-NEXT: return %arg0
func.func @folds_and_patterns(%x: i64, %y: i64) -> i64 {
  %p = test.make %x, %y
  %q = test.swap %p
  %r = test.swap %q
  %first = test.first %r
  return %first : i64
}

// CHECK-LABEL: @own_constants
// CHECK-NEXT: %0 = test.constant 5 : i32 : !test.boxed<i32>
// CHECK-NEXT: return %0
func.func @own_constants() -> !test.boxed<i32> {
  %five = arith.constant 5 : i32
  %boxed = test.wrap %five : i32
  return %boxed : !test.boxed<i32>
}

// CHECK-LABEL: @pools_constants
// CHECK-NEXT: %[[SEVEN:.*]] = arith.constant 7
// CHECK-NEXT: test.emit first()
// CHECK-NOT: arith.constant
// CHECK: arith.muli %arg0, %[[SEVEN]]
// CHECK: test.emit again(%[[SEVEN]],
// CHECK-NOT: unreachable
func.func @pools_constants(%x: i64) {
  test.emit first()
  cf.br ^next
^next:
  %a = arith.constant 7 : i64
  %product = arith.muli %a, %x : i64
  %b = arith.constant 7 : i64
  test.emit again(%b, %product) : i64, i64
  return
^never:
  test.emit unreachable()
  return
}

// An unknown op may be isolated, and may do anything.
// CHECK-LABEL: @unknown_ops
// CHECK-NEXT: "other.region"
// CHECK-NEXT: arith.constant 7
func.func @unknown_ops() {
  %unused = "other.region"() ({
    %a = arith.constant 7 : i64
    test.emit inside(%a) : i64
  }) : () -> i64
  return
}
