// RUN: terrace opt %s --simplify-cfg --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @decided_branch
// CHECK-NEXT: arith.constant false
// CHECK-NEXT: "other.second"(%arg0)
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @decided_branch(%a: i64) {
  %false = arith.constant false
  cf.cond_br %false, ^first, ^second(%a : i64)
^first:
  "other.first"() : () -> ()
  cf.br ^done
^second(%x: i64):
  "other.second"(%x) : (i64) -> ()
  cf.br ^done
^done:
  return
}

// CHECK-LABEL: @empty_blocks
// CHECK-NEXT: cf.cond_br %arg2, ^bb1(%arg0 : i64), ^bb1(%arg1 : i64)
// CHECK-NEXT: ^bb1(
func.func @empty_blocks(%a: i64, %b: i64, %c: i1) -> i64 {
  cf.cond_br %c, ^left(%a : i64), ^right
^left(%x: i64):
  cf.br ^join(%x : i64)
^right:
  cf.cond_br %c, ^further, ^join(%b : i64)
^further:
  cf.br ^join(%b : i64)
^join(%y: i64):
  return %y : i64
}

// The block is empty, but it defines a value for the loop.
// CHECK-LABEL: @argument_used_later
// CHECK: ^bb1(%[[X:.*]]: i64):
// CHECK-NEXT: cf.br ^bb2{{$}}
// CHECK: "other.use"(%[[X]], %arg0)
func.func @argument_used_later(%a: i64, %b: i64, %c: i1) {
  cf.cond_br %c, ^empty(%a : i64), ^empty(%b : i64)
^empty(%x: i64):
  cf.br ^loop(%a, %b : i64, i64)
^loop(%same: i64, %unused: i64):
  "other.use"(%x, %same) : (i64, i64) -> ()
  cf.br ^loop(%same, %a : i64, i64)
}

// CHECK-LABEL: @endless
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: }
func.func @endless() {
  cf.br ^a
^a:
  cf.br ^b
^b:
  cf.br ^c
^c:
  cf.br ^a
}

// CHECK-LABEL: @unknown_terminator
// CHECK-NEXT: "other.jump"(%arg0)[^bb1]
// CHECK-NEXT: ^bb1(%{{.*}}: i64):
// CHECK-NEXT: return
func.func @unknown_terminator(%a: i64) {
  "other.jump"(%a)[^empty] : (i64) -> ()
^empty(%unused: i64):
  cf.br ^done
^done:
  return
}

// An edge whose values decide the next branch goes straight on, so `a and b` is two plain tests.
// CHECK-LABEL: @short_circuit
// CHECK: cf.cond_br %arg0, ^[[SECOND:bb[0-9]+]], ^[[NO:bb[0-9]+]]
// CHECK-NEXT: ^[[SECOND]]:
// CHECK-NEXT: arith.cmpi
// CHECK-NEXT: cf.cond_br %{{.*}}, ^{{bb[0-9]+}}, ^[[NO]]
func.func @short_circuit(%a: i1, %x: i64, %y: i64) -> i64 {
  %false = arith.constant false
  cf.cond_br %a, ^second, ^both(%false : i1)
^second:
  %b = arith.cmpi slt, %x, %y : i64
  cf.br ^both(%b : i1)
^both(%truth: i1):
  cf.cond_br %truth, ^yes, ^no
^yes:
  return %x : i64
^no:
  return %y : i64
}
