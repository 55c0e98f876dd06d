// MLIR reads both of our forms of its dialects as it reads the original, and we read its custom form.
// RUN: mlir-opt %s -o %t.original
// RUN: terrace opt %s | mlir-opt | diff - %t.original
// RUN: terrace opt %s --mlir-print-op-generic | mlir-opt | diff - %t.original
// RUN: terrace opt %t.original | mlir-opt | diff - %t.original
// RUN: terrace opt %s --to llvm -O0 -o %t.llvm
// RUN: mlir-opt %t.llvm -o %t.expected
// RUN: terrace opt %t.llvm --mlir-print-op-generic | mlir-opt | diff - %t.expected

func.func private @declared(i32 {test.note}, f32) -> (i64 {test.note})

func.func @f(%a: i32, %x: f64, %i: index) -> (i32, f64) attributes {test.flag} {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one overflow<nsw> : i32
  %less = arith.cmpi slt, %sum, %a : i32
  %never = arith.cmpf false, %x, %x : f64
  %least = arith.minsi %a, %sum : i32
  %pick = arith.select %less, %least, %one : i32
  %narrow = arith.index_cast %i : index to i32
  %real = arith.sitofp %narrow : i32 to f64
  %product = arith.mulf %real, %x fastmath<fast> : f64
  %root = math.sqrt %product : f64
  cf.cond_br %never, ^done(%pick, %root : i32, f64), ^again
^again:
  %both:2 = call @f(%a, %x, %i) : (i32, f64, index) -> (i32, f64)
  cf.br ^done(%both#0, %both#1 : i32, f64)
^done(%n: i32, %y: f64):
  return %n, %y : i32, f64
}
