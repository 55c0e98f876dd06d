// With --to, a pipeline must reach the target alone, and is refused before it starts if it cannot.
// RUN: not terrace opt %s --to llvm -p arith-to-llvm 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: this pipeline cannot reach the target llvm
// MISSING: add the passes unions-to-mem,

// RUN: not terrace opt %s --to llvm -p arith-to-llvm,unions-to-mem,mem-to-llvm,func-to-llvm 2>&1 | FileCheck %s --check-prefix=MISPLACED
// MISPLACED: move arith-to-llvm after unions-to-mem

// RUN: not terrace opt %s -p mem-to-llvm 2>&1 | FileCheck %s --check-prefix=EARLY
// EARLY: explicit.mlir:[[@LINE+10]]:8: error: the pass mem-to-llvm cannot run until '!class.union' has been lowered

// RUN: not terrace opt %s -p union-to-mem 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: did you mean `unions-to-mem`?

// For run, the scheduler finishes the job.
// RUN: terrace run %s -p arith-to-llvm

func.func @main() {
  %0 = arith.constant 1 : i64
  %1 = class.wrap %0 as 0 : !class.union<i64, none>
  return
}
