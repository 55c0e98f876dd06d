// DEFINE: %{opt} = terrace-test opt %s -o /dev/null --test-count-blocks --test-touch
// RUN: %{opt} --mlir-print-ir-before=test-touch --mlir-print-ir-after=test-touch 2>&1 | FileCheck %s --check-prefixes=BEFORE,AFTER --implicit-check-not=Dump
// RUN: %{opt} -mlir-print-ir-after-all 2>&1 | FileCheck %s --check-prefixes=ALL,AFTER --implicit-check-not=Dump
// RUN: %{opt} --mlir-print-ir-after-all --mlir-print-ir-after-change 2>&1 | FileCheck %s --check-prefix=AFTER --implicit-check-not=Dump
// RUN: %{opt} --mlir-print-ir-after-change 2>&1 | FileCheck %s --check-prefix=AFTER --implicit-check-not=Dump
// BEFORE: // -----// IR Dump Before test-touch //----- //
// BEFORE: return{{$}}
// ALL: IR Dump After test-count-blocks
// AFTER: // -----// IR Dump After test-touch //----- //
// AFTER: return {touched}

// RUN: not %{opt} --mlir-print-ir-after=test-tuoch 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: did you mean `test-touch`?

// Flags and -p run in the order in which they are given.
// RUN: terrace-test opt --test-touch -p test-greedy -test-weigh --mlir-timing --mlir-disable-threading < %s 2>&1 >/dev/null | FileCheck %s --check-prefix=TIMING
// TIMING: Total Execution Time: {{[0-9.]+}} seconds
// TIMING: %) Parser
// TIMING-NEXT: %) test-touch
// TIMING-NEXT: %) test-greedy
// TIMING-NEXT: %) test-weigh
// TIMING: (100.0%) Total

func.func @f() {
  return
}
