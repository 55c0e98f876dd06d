// What a type rule gives is converted in turn.
// RUN: terrace-test opt %s --test-split-nested | FileCheck %s --implicit-check-not=test. --implicit-check-not=cast

// CHECK: func.func private @declared(i8, i8, i8, i8) -> i64
func.func private @declared(!test.twice<!test.twice<i8>>) -> !test.boxed<!test.boxed<i64>>

// CHECK: func.func private @inside(tuple<tuple<i8, i8>, i1>)
func.func private @inside(tuple<!test.boxed<!test.twice<!test.boxed<i8>>>, i1>)

// CHECK: func.func @parts_with_parts(%[[N:.*]]: i8) -> (i8, i8, i8, i8)
// CHECK-NEXT: return %[[N]], %[[N]], %[[N]], %[[N]] :
func.func @parts_with_parts(%n: i8) -> !test.twice<!test.twice<!test.boxed<i8>>> {
  %0 = test.wrap %n : i8
  %1 = test.repeat %0 : !test.boxed<i8>
  %2 = test.repeat %1 : !test.twice<!test.boxed<i8>>
  return %2 : !test.twice<!test.twice<!test.boxed<i8>>>
}
