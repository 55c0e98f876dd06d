// Forwarding leaves a branch with two edges to one block, which LLVM's phi nodes cannot tell apart by themselves.
// RUN: terrace opt %s --simplify-cfg -o %t.mlir
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
// RUN: run-both %t.mlir -O0 | FileCheck %s --match-full-lines

// IR: cf.cond_br %arg0, ^bb1(%0 : i64), ^bb1(%1 : i64)
// CHECK: 12
func.func private @terrace_print_i64(i64)

func.func @show(%c: i1) {
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^join(%one : i64)
^right:
  cf.br ^join(%two : i64)
^join(%n: i64):
  call @terrace_print_i64(%n) : (i64) -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  call @show(%true) : (i1) -> ()
  call @show(%false) : (i1) -> ()
  return
}
