// DEFINE: %{opt} = not terrace-test opt %s --mlir-pass-pipeline-crash-reproducer=%t
// RUN: %{opt} --test-undeclared 2>&1 | FileCheck %s --check-prefix=ADDED
// RUN: %{opt} --test-idle 2>&1 | FileCheck %s --check-prefix=LEFT
// RUN: %{opt} --test-stale 2>&1 | FileCheck %s --check-prefix=STALE
// RUN: %{opt} --test-use-erased 2>&1 | FileCheck %s --check-prefix=ERASED

// STALE: error: the pass test-stale is declared to keep the analysis Dominators, but made it wrong
// ERASED: error: the pass test-use-erased panicked: a `func.return` op was used after it was erased
func.func @f() {
  // LEFT: :[[@LINE+1]]:8: error: the pass test-idle is declared to remove 'test.constant', but left this one
  %0 = test.constant 1 : i64 : !test.boxed<i64>
  // ADDED: :[[@LINE+1]]:3: error: the pass test-undeclared made a 'test.start', which it is not declared to introduce
  return
}
