// The new lines move the code, and so change the locations that they check.
// RUN: terrace opt - --mlir-print-debuginfo < %s | FileCheck %s --match-full-lines
func.func @located(%x: i64) {
  return
}
