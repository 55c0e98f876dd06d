// A reproducer holds the IR just before the faulty pass, and that pass alone.
// RUN: rm -rf %t && mkdir %t
// RUN: not env TMPDIR=%t terrace-test opt %s -p 'test-touch,func.func(test-panic),test-greedy' 2>&1 | FileCheck %s --check-prefixes=PANIC,HINT
// RUN: cat %t/terrace-reproducer-*.mlir > %t/saved.mlir
// RUN: FileCheck %s --check-prefix=FILE < %t/saved.mlir
// RUN: not terrace-test opt %t/saved.mlir --run-reproducer 2>&1 | FileCheck %s --check-prefix=PANIC
// RUN: mlir-opt --allow-unregistered-dialect %t/saved.mlir -o /dev/null
// PANIC: error: the pass test-panic panicked: on purpose
// HINT: --run-reproducer {{.*}}terrace-reproducer-{{.*}}.mlir
// FILE: arith.constant {touched}
// FILE: pipeline: "builtin.module(func.func(test-panic))"

// The pass that broke the IR is named, though `run` verifies only at the end.
// RUN: not terrace-test run %s -O0 -p test-touch,test-break-ir --mlir-pass-pipeline-crash-reproducer=%t/broken.mlir 2>&1 | FileCheck %s --check-prefix=BROKEN
// RUN: not terrace-test opt %t/broken.mlir --run-reproducer 2>&1 | FileCheck %s --check-prefix=BROKEN

// RUN: not terrace opt %S/../explicit.mlir --run-reproducer 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: `{{.*}}explicit.mlir` holds no reproducer

func.func @main() {
  // BROKEN: reproducer.mlir:[[@LINE+2]]:8: error: 'arith.constant' op ends a block, but is not a terminator
  // BROKEN: note: the pass test-break-ir left the IR like this
  %0 = arith.constant 1 : i64
  return
}
