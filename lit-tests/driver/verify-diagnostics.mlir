// RUN: not terrace opt %s --verify-diagnostics 2>&1 | FileCheck %s

// CHECK: :[[@LINE+3]]:1: error: unexpected error: 'func.func' op has no body
// CHECK: :[[@LINE+1]]:4: error: this expected error was not produced
// expected-error @below {{something else}}
func.func @f()
// expected-error-re @+1 {{has {{no|any}} body}}
func.func @g()
