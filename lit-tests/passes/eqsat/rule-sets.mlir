// RUN: terrace-test opt %s -p 'eqsat{report}' 2>&1 | FileCheck %s --implicit-check-not=dropped
// CHECK-DAG: cost from 6 to 3
// CHECK-DAG: factor = 6

// An optional set's cost replaces that of a default one. Two of them clash only if both are asked for.
// RUN: terrace-test opt %s -p 'eqsat{report with=dear}' 2>&1 | FileCheck %s --check-prefix=DEAR
// DEAR: cost from 200 to 100
// RUN: not terrace-test opt %s -p 'eqsat{with=dear,very-dear}' 2>&1 | FileCheck %s --check-prefix=CLASH
// CLASH: error: the rule sets dear and very-dear both give 'test.scale' a cost
// RUN: terrace-test rules check --set dear,very-dear

// RUN: terrace-test opt %s -p 'eqsat{report with=faulty}' 2>&1 | FileCheck %s --check-prefix=FAULTY
// FAULTY: faulty/narrows was dropped: it has the type i8, not i64
// FAULTY: faulty/narrows_to_self was dropped: its 'arith.trunci' does not verify
// FAULTY: faulty/divides was dropped: 'arith.divui' is not pure
// FAULTY: faulty/groups was dropped: 'test.difference' cannot be in a rule, as more than one
func.func @f(%x: i64) -> i64 {
  %a = "test.scale"(%x) <{factor = 2 : i64}> : (i64) -> i64
  %b = "test.scale"(%a) <{factor = 3 : i64}> : (i64) -> i64
  return %b : i64
}
