// RUN: terrace-test plan %s -O0 | FileCheck %s
// CHECK: test-unbox removes !test.boxed, test.wrap; chosen over test-no-type-rule by priority
// CHECK: func-to-llvm removes func

// RUN: terrace-test plan %s -O0 --prefer-pass=test-no-type-rule | FileCheck %s --check-prefix=PREFERRED
// PREFERRED: 1. test-no-type-rule removes test.wrap; chosen over test-unbox as it is preferred

// RUN: not terrace-test plan %s --disable-pass=test-unbox,test-split-nested 2>&1 | FileCheck %s --check-prefix=DISABLED
// DISABLED: plan.mlir:[[@LINE+8]]:1: error: no passes lower '!test.boxed' to the target llvm
// DISABLED: note: test-unbox removes '!test.boxed', but is disabled

// RUN: terrace-test plan %s -O0 --format=dot -p 'test-options{text=a"\N"}' | FileCheck %s --check-prefix=DOT
// DOT: digraph {
// DOT: label = "test-options{text='a\"\\N\"'}"
// DOT: label = "test-no-type-rule" shape = box style = dotted

func.func @f(%x: i32) -> !test.boxed<i32> {
  %boxed = test.wrap %x : i32
  return %boxed : !test.boxed<i32>
}
