// RUN: terrace-test opt %s --test-drop-unguarded | FileCheck %s
// RUN: terrace-test opt %s --test-full --verify-diagnostics

// CHECK-NOT: test.emit plain
// CHECK: test.emit guarded
// CHECK-NEXT: test.start
func.func @f(%c: i1) {
  test.emit plain()
  test.emit guarded if %c()
  // expected-error @+1 {{'test.start' op cannot be lowered: there is no pattern for it}}
  %t = test.start
  return
}
