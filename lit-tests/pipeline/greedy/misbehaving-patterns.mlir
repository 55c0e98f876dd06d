// RUN: terrace-test opt %s --test-endless --verify-diagnostics | FileCheck %s
// RUN: terrace-test opt %s --test-hesitant | FileCheck %s
// RUN: not terrace-test opt %s --test-endless-lowering 2>&1 | FileCheck %s --check-prefix=LOWERING
// RUN: not terrace-test opt %s --test-careless --mlir-pass-pipeline-crash-reproducer=%t 2>&1 | FileCheck %s --check-prefix=CARELESS

// CHECK: func.func
// CHECK-NEXT: test.emit a()
// CHECK-NEXT: return
// LOWERING: error: 'test.emit' op cannot be lowered: the patterns keep making ops that need lowering
// CARELESS: error: the pass test-careless panicked: the pattern careless of `test.emit` edited the IR and then declined
func.func @f() {
  // expected-warning @+1 {{rewriting was stopped, as the pattern rebuild of 'test.emit' keeps matching}}
  test.emit a()
  return
}
