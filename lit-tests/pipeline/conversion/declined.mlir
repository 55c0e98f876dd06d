// RUN: terrace-test opt %s --test-emit-to-calls --verify-diagnostics
// RUN: not terrace-test opt %s --test-emit-to-calls --debug-only=patterns 2>&1 | FileCheck %s

func.func @f(%x: i64) {
  // expected-error @below {{'test.emit' op cannot be lowered}}
  // expected-note @below {{pattern print_one declined: it has not exactly one value}}
  // expected-note @below {{pattern print_none declined: it has values}}
  test.emit two(%x, %x) : i64, i64
  // CHECK: [patterns] {{.*}}declined.mlir:[[@LINE+2]]:3: 'test.emit': pattern print_one declined: it has not exactly one value
  // CHECK-NEXT: [patterns] {{.*}}declined.mlir:[[@LINE+1]]:3: 'test.emit': pattern print_none matched
  test.emit none()
  return
}
