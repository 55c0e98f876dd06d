// Switches take a truth value, and the last one counts.
// RUN: terrace opt %s --verify-each=0 -mlir-print-op-generic=1 --split-input-file=false | FileCheck %s --check-prefix=GENERIC
// RUN: terrace opt %s --verify-each=1 --mlir-print-op-generic --mlir-print-op-generic=0 | FileCheck %s --check-prefix=CUSTOM
// RUN: not terrace opt %s --mlir-timing=maybe 2>&1 | FileCheck %s --check-prefix=MAYBE
// GENERIC: "func.func"
// CUSTOM: func.func @f
// MAYBE: invalid value 'maybe' for '--mlir-timing

// MLIR's names for passes work wherever a pass is named.
// RUN: terrace opt %s -loop-invariant-code-motion -p convert-scf-to-cf --mlir-print-ir-module-scope \
// RUN:   --mlir-print-ir-after=loop-invariant-code-motion 2>&1 | FileCheck %s --check-prefix=ALIAS
// ALIAS: IR Dump After licm
// ALIAS: arith.muli
// ALIAS-NEXT: scf.for
// ALIAS: cf.cond_br
// RUN: terrace plan %s --disable-pass=loop-invariant-code-motion | FileCheck %s --check-prefix=PLAN --implicit-check-not=licm
// PLAN: scf-to-cf

// RUN: not terrace-test opt %s -p cse,test-break-ir --mlir-print-ir-after-failure --mlir-print-ir-after-all \
// RUN:   --mlir-pass-pipeline-crash-reproducer=%t 2>&1 | FileCheck %s --check-prefix=FAILED --implicit-check-not='IR Dump'
// FAILED: IR Dump After test-break-ir Failed
// FAILED: "scf.for"
// FAILED-NOT: "func.return"
// FAILED: error:

// RUN: terrace opt %s -p licm,cse -o /dev/null --mlir-pass-statistics --mlir-pass-statistics-display=list \
// RUN:   --mlir-timing --mlir-timing-display=list 2>%t.reports
// RUN: FileCheck %s --check-prefix=LIST < %t.reports
// RUN: grep -E '%\)  (Parser|licm|cse|Output)' %t.reports | cut -c1-10 | env LC_ALL=C sort -c -r -n
// LIST: {{^}}cse
// LIST: {{^}}licm
// LIST: Execution time report

// RUN: not terrace opt %s --debug-only=cse,pattern 2>&1 | FileCheck %s --check-prefix=TOPIC
// TOPIC: error: there is no topic called `pattern` to trace
// TOPIC: did you mean `patterns`?

func.func @f(%n: index) -> index {
  %sum = scf.for %i = %n to %n step %n iter_args(%so_far = %n) -> (index) {
    %square = arith.muli %n, %n : index
    %next = arith.addi %so_far, %square : index
    scf.yield %next : index
  }
  return %sum : index
}
