// RUN: terrace opt %s --read-with-mlir --split-input-file --verify-diagnostics --mlir-print-debuginfo | FileCheck %s

func.func @load(%m: memref<4xf32>, %i: index) -> f32 {
  // CHECK: "memref.load"(%arg0, %arg1) {{.*}} loc("{{.*}}read-text.mlir":[[@LINE+1]]:8)
  %0 = memref.load %m[%i] : memref<4xf32>
  return %0 : f32
}

// -----

// Our ops are written in the generic form.
func.func @ours(%n: i64) -> i64 {
  // CHECK: class.add %arg0, %arg0 : i64 loc("{{.*}}read-text.mlir":[[@LINE+1]]:8)
  %0 = "class.add"(%n, %n) : (i64, i64) -> i64
  return %0 : i64
}

// -----

func.func @wrong(%m: memref<4xf32>) {
  // expected-error @+1 {{incorrect number of indices}}
  %0 = memref.load %m[] : memref<4xf32>
  return
}

// -----

// expected-error @+1 {{neither MLIR nor Terrace knows 'toy.thing'}}
"toy.thing"() : () -> ()

// -----

// expected-error @+1 {{unknown op 'class.thing'}}
"class.thing"() ({
  "class.other"() : () -> ()
}) : () -> ()

// -----

func.func @refused_by_us(%x: f32) {
  // expected-error @+1 {{'class.add' op}}
  %0 = "class.add"(%x, %x) : (f32, f32) -> f32
  return
}
