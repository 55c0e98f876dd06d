// RUN: terrace-test opt %s --test-split-pairs --split-input-file | FileCheck %s --implicit-check-not=unrealized --implicit-check-not=test.pair

// CHECK-LABEL: func.func @signature(%arg0: i64, %arg1: i64, %arg2: i1) -> (i1, i64, i64)
// CHECK-NEXT: return %arg2, %arg1, %arg0 : i1, i64, i64
func.func @signature(%p: !test.pair, %t: !test.token, %c: i1) -> (i1, !test.pair, !test.token) {
  %q = test.swap %p
  return %c, %q, %t : i1, !test.pair, !test.token
}

// CHECK-LABEL: func.func @calls
// CHECK-NEXT: %0, %1, %2 = call @signature(%arg0, %arg0, %arg1) : (i64, i64, i1) -> (i1, i64, i64)
// CHECK-NEXT: return %1
func.func @calls(%x: i64, %c: i1) -> i64 {
  %p = test.make %x, %x
  %t = test.start
  %r:3 = call @signature(%p, %t, %c) : (!test.pair, !test.token, i1) -> (i1, !test.pair, !test.token)
  %first = test.first %r#1
  return %first : i64
}

// -----

// CHECK-LABEL: func.func @blocks
// CHECK-NEXT: cf.br ^bb1(%arg2, %arg0, %arg1 : i1, i64, i64)
// CHECK-NEXT: ^bb1(%0: i1, %1: i64, %2: i64):
// CHECK-NEXT: cf.cond_br %0, ^bb1(%0, %2, %1 : i1, i64, i64), ^bb2(%1, %2 : i64, i64)
func.func @blocks(%p: !test.pair, %c: i1) -> !test.pair {
  cf.br ^loop(%c, %p : i1, !test.pair)
^loop(%again: i1, %q: !test.pair):
  %s = test.swap %q
  cf.cond_br %again, ^loop(%again, %s : i1, !test.pair), ^exit(%q : !test.pair)
^exit(%r: !test.pair):
  return %r : !test.pair
}

// -----

// Where the value is needed whole, it is a tuple.
// CHECK: mem.struct @Holder {pair: tuple<i64, i64>}
mem.struct @Holder {pair: !test.pair}

// CHECK-LABEL: func.func @memory(%arg0: i64, %arg1: i64, %arg2: !mem.ptr<tuple<i64, i64>>)
// CHECK-NEXT: %[[WHOLE:.*]] = mem.pack %arg0, %arg1 : tuple<i64, i64>
// CHECK-NEXT: mem.store %[[WHOLE]], %arg2
// CHECK-NEXT: %[[LOADED:.*]] = mem.load %arg2
// CHECK-NEXT: %[[FIRST:.*]] = mem.extract %[[LOADED]][0]
// CHECK: return %[[FIRST]]
func.func @memory(%p: !test.pair, %address: !mem.ptr<!test.pair>) -> i64 {
  mem.store %p, %address : !test.pair
  %q = mem.load %address : !test.pair
  %first = test.first %q
  return %first : i64
}

// -----

// CHECK: func.func private @marked(i64 {test.mark}, i64 {test.mark}, i1)
func.func private @marked(!test.pair {test.mark}, i1)
