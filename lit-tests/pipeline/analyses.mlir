// DEFINE: %{opt} = terrace-test opt %s --mlir-pass-statistics --verify-each=false -o /dev/null
// RUN: %{opt} -p test-count-blocks,test-count-blocks 2>&1 | FileCheck %s -DTIMES=1
// RUN: %{opt} -p test-count-blocks,test-touch,test-count-blocks 2>&1 | FileCheck %s -DTIMES=2
// RUN: %{opt} -p test-count-blocks,test-touch-keeping,test-count-blocks 2>&1 | FileCheck %s -DTIMES=1
// RUN: %{opt} -p test-count-blocks,test-touch-keeping,test-touch,test-count-blocks 2>&1 | FileCheck %s -DTIMES=2

// CHECK: Pass statistics report
// CHECK: test-count-blocks
// CHECK-NEXT: (S) 2 blocks
// CHECK-NEXT: (S) [[TIMES]] computed
func.func @f() {
  return
}
