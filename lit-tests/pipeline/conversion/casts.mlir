// RUN: terrace-test opt %s --test-no-type-rule --verify-diagnostics
// RUN: terrace-test opt %s --test-leave-casts | FileCheck %s

func.func @f(%x: i32) -> !test.boxed<i32> {
  // CHECK: builtin.unrealized_conversion_cast %arg0 : i32 to !test.boxed<i32>
  // expected-error @+1 {{lowering this gives (i32) where (!test.boxed<i32>) is needed}}
  %boxed = test.wrap %x : i32
  // expected-note @+1 {{'func.return' uses it here}}
  return %boxed : !test.boxed<i32>
}
