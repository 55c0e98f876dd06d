// RUN: terrace opt %s -p 'eqsat{explain}' -o /dev/null 2>&1 | FileCheck %s --check-prefix=EXPLAIN
// RUN: terrace opt %s --to mem --pass-options='eqsat{report}' -o /dev/null 2>&1 | FileCheck %s --check-prefix=REPORT
// RUN: terrace opt %s -p 'eqsat{report iterations=1}' -o /dev/null 2>&1 | FileCheck %s --check-prefix=LIMIT
// RUN: terrace opt %s -p eqsat --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s --check-prefix=COUNTS
// RUN: rm -rf %t && terrace opt %s -p 'eqsat{dot=%t}' -o /dev/null
// RUN: cat %t/* | FileCheck %s --check-prefix=DOT
// RUN: ls %t | FileCheck %s --check-prefix=FILE
// RUN: not terrace opt %s -p 'eqsat{with=fastmath}' 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: terrace opt %s -p 'eqsat{without=integers}' | FileCheck %s --check-prefix=WITHOUT

// REPORT: remark: eqsat saturated in @../odd: iterations {{[0-9]+}}, nodes {{[0-9]+}}, classes {{[0-9]+}}, cost from 28 to 4
// REPORT: note: 1 of integers/factor_add
// LIMIT: remark: eqsat stopped at the limit on iterations
// COUNTS: (S) 1 functions saturated
// COUNTS: (S) 1 uses of integers/factor_add
// DOT: digraph egraph
// DOT-DAG: label = "arith.shli" style = filled
// DOT-DAG: label = "arith.addi"]
// FILE: {{^}}%2E.%2Fodd.dot
// UNKNOWN: did you mean `fast-math`?
// WITHOUT: arith.addi
func.func @"../odd"(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %five = arith.constant 5 : i32
  %first = arith.muli %x, %three : i32
  %second = arith.muli %x, %five : i32
  // EXPLAIN: reports.mlir:[[@LINE+4]]:10: remark: eqsat replaced this 'arith.addi'
  // EXPLAIN: note: arith.addi(arith.muli(arg0, 3), arith.muli(arg0, 5)) = arith.muli(arg0, arith.addi(3, 5)) by integers/factor_add
  // EXPLAIN: note: arith.addi(3, 5) = 8 by constant
  // EXPLAIN: note: arith.muli(arg0, 8) = arith.shli(arg0, 3) by integers/mul_to_shift
  %sum = arith.addi %first, %second : i32
  return %sum : i32
}
