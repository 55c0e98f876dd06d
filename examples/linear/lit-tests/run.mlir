// REQUIRES: llvm
// No pipeline is given, and the order in which the plugins are registered changes nothing.
// RUN: terrace run %s -O0 | FileCheck %s --match-full-lines
// RUN: terrace run %s --backend=vm | FileCheck %s --match-full-lines
// RUN: terrace run %s --mlir-print-ir-after-all 2> %t.matrix-first | FileCheck %s --match-full-lines
// RUN: env LINEAR_FIRST=1 terrace run %s --mlir-print-ir-after-all 2> %t.linear-first | FileCheck %s --match-full-lines
// RUN: diff %t.matrix-first %t.linear-first
// RUN: FileCheck %s --check-prefix=PASSES < %t.matrix-first
// RUN: env LINEAR_FIRST=1 terrace build %s -o %t && %t | FileCheck %s --match-full-lines
// RUN: terrace run %s --mlir-pass-statistics 2>&1 | FileCheck %s --check-prefix=RULES

// PASSES: eqsat
// PASSES: linear-to-matrix
// PASSES: matrix-to-loops
// RULES-DAG: linear/adjoint
// RULES-DAG: linear/compose
// RULES-DAG: matrix/transpose_product

func.func private @terrace_print_f64(f64)

// AB is [[4, 7], [8, 15]], its transpose takes u to (20, 37), and that times v is 3 * 20 + 37.
// CHECK: 97.0
func.func @main() {
  %0 = arith.constant 0.0 : f64
  %1 = arith.constant 1.0 : f64
  %2 = arith.constant 2.0 : f64
  %3 = arith.constant 3.0 : f64
  %4 = arith.constant 4.0 : f64
  %a = matrix.of %1, %2, %3, %4 : !matrix.mat<2, 2>
  %b = matrix.of %0, %1, %2, %3 : !matrix.mat<2, 2>
  %first = matrix.of %1, %2 : !matrix.mat<2, 1>
  %second = matrix.of %3, %1 : !matrix.mat<2, 1>
  %u = linear.column %first : !linear.vector<2>
  %v = linear.column %second : !linear.vector<2>
  %ab = matrix.product %a, %b : !matrix.mat<2, 2>
  %t = matrix.transpose %ab : !matrix.mat<2, 2>
  %image = linear.apply %t, %u : !linear.vector<2>
  %dot = linear.dot %image, %v
  call @terrace_print_f64(%dot) : (f64) -> ()
  return
}
