// Each op is written as MLIR writes it, and each of the two reads what the other prints.
// RUN: %roundtrip | FileCheck %s
// RUN: mlir-opt %s | terrace opt - | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | terrace opt - | FileCheck %s
// RUN: terrace opt %s | mlir-opt | FileCheck %s
// RUN: terrace opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s

// CHECK-LABEL: func.func @counted
func.func @counted(%n: index, %i: i32, %f: f32) {
  // CHECK-NEXT: scf.for %{{.*}} = %arg0 to %arg0 step %arg0 {
  // CHECK-NEXT: } {note}
  scf.for %k = %n to %n step %n {
  } {note}
  // CHECK-NEXT: = scf.for unsigned %{{.*}} = %arg1 to %arg1 step %arg1 iter_args([[A:%.*]] = %arg2, [[B:%.*]] = %arg1) -> (f32, i32) : i32 {
  // CHECK-NEXT: scf.yield {note} [[A]], [[B]] : f32, i32
  %r:2 = scf.for unsigned %k = %i to %i step %i iter_args(%a = %f, %b = %i) -> (f32, i32) : i32 {
    scf.yield {note} %a, %b : f32, i32
  }
  return
}

// CHECK-LABEL: func.func @conditional
func.func @conditional(%c: i1, %f: f32) {
  // CHECK-NEXT: scf.if %arg0 {
  // CHECK-NEXT: }{{$}}
  scf.if %c {
  }
  // CHECK-NEXT: scf.if %arg0 {
  // CHECK-NEXT: } else {
  // CHECK-NEXT: } {note}
  scf.if %c {
    scf.yield
  } else {
  } {note}
  // CHECK-NEXT: = scf.if %arg0 -> (f32) {
  // CHECK-NEXT: scf.yield %arg1 : f32
  %r = scf.if %c -> f32 {
    scf.yield %f : f32
  } else {
    scf.yield %f : f32
  }
  return
}

// CHECK-LABEL: func.func @repeated
func.func @repeated(%c: i1, %i: i32, %f: f32) {
  // CHECK-NEXT: = scf.while (%{{.*}} = %arg2) : (f32) -> (i32, f32) {
  // CHECK-NEXT: scf.condition(%arg0) {note} %arg1, %arg2 : i32, f32
  // CHECK-NEXT: } do {
  // CHECK-NEXT: ^bb0(%{{.*}}: i32, [[B:%.*]]: f32):
  // CHECK-NEXT: scf.yield [[B]] : f32
  // CHECK-NEXT: } attributes {note}
  %r:2 = scf.while (%x = %f) : (f32) -> (i32, f32) {
    scf.condition(%c) {note} %i, %f : i32, f32
  } do {
  ^bb0(%a: i32, %b: f32):
    scf.yield %b : f32
  } attributes {note}
  // CHECK-NEXT: scf.while : () -> () {
  // CHECK-NEXT: scf.condition(%arg0)
  // CHECK-NEXT: } do {
  // CHECK-NEXT: scf.yield
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func.func @once
func.func @once(%i: i32) {
  // CHECK-NEXT: = scf.execute_region -> i32 no_inline {
  // CHECK-NEXT: cf.br ^bb1
  // CHECK: } {note}
  %r = scf.execute_region -> i32 no_inline {
    cf.br ^end
  ^end:
    scf.yield %i : i32
  } {note}
  // CHECK-NEXT: scf.execute_region {
  // CHECK-NEXT: scf.yield
  scf.execute_region {
    scf.yield
  }
  return
}
