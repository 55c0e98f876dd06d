// RUN: terrace-test opt %s --test-touch | FileCheck %s -DF=' {touched}' -DL=' {touched}' -DN=' {touched}' --match-full-lines
// RUN: terrace-test opt %s -p 'builtin.module(any(test-touch))' | FileCheck %s -DF=' {touched}' -DL=' {touched}' -DN= --match-full-lines
// RUN: terrace-test opt %s -p 'func.func(test-touch)' | FileCheck %s -DF=' {touched}' -DL= -DN= --match-full-lines
// RUN: terrace-test opt %s -p 'builtin.module(builtin.module(func.func(test-touch)))' | FileCheck %s -DF= -DL= -DN=' {touched}' --match-full-lines

// CHECK: return[[F]]
func.func @f() {
  return
}

// CHECK: llvm.return[[L]]
llvm.func @l() {
  llvm.return
}

// CHECK: return[[N]]
module @nested {
  func.func @n() {
    return
  }
}
