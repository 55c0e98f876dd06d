// A plugin's lowerings are scheduled with no list of them anywhere. The tuples that splitting leaves were not in
// the first plan.
// RUN: terrace-test run -O0 %s | FileCheck %s
// RUN: terrace-test run -O2 %s | FileCheck %s
// RUN: terrace-test run --backend=vm %s | FileCheck %s
// CHECK: 2
// CHECK-NEXT: 1

func.func @choose(%c: i1, %p: !test.pair) -> !test.pair {
  %q = test.swap %p
  %r = arith.select %c, %q, %p : !test.pair
  return %r : !test.pair
}

func.func @main() {
  %yes = arith.constant true
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %p = test.make %one, %two
  %q = call @choose(%yes, %p) : (i1, !test.pair) -> !test.pair
  %r = call @choose(%yes, %q) : (i1, !test.pair) -> !test.pair
  %a = test.first %q
  %b = test.first %r
  test.emit a(%a) : i64
  test.emit b(%b) : i64
  return
}
