// RUN: terrace opt %s -p 'canonicalize{max-iterations=1}' | FileCheck %s --check-prefix=MERGED
// RUN: terrace opt %s -p 'canonicalize{max-iterations=-1 region-simplify=aggressive test-convergence}' | FileCheck %s --check-prefix=MERGED
// MERGED: func.func @f(%[[N:.*]]: i32)
// MERGED-NEXT: return %[[N]]

// RUN: terrace opt %s -p 'canonicalize{region-simplify=disabled test-convergence}' | FileCheck %s --check-prefix=KEPT
// RUN: terrace opt %s -p 'canonicalize{max-iterations=0}' | FileCheck %s --check-prefix=KEPT
// KEPT: func.func @f
// KEPT-NEXT: cf.br

// RUN: terrace opt %s -p 'canonicalize{max-iterations=1 test-convergence}' --verify-diagnostics

// expected-error @+1 {{canonicalize did not converge}}
func.func @f(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %n, %zero : i32
  cf.br ^next
^next:
  return %same : i32
}
