// REQUIRES: llvm
// RUN: terrace run %s -O0 | FileCheck %s --match-full-lines
// RUN: terrace run %s --backend=vm | FileCheck %s --match-full-lines
// RUN: terrace run %s -O0 --gc-stress | FileCheck %s --match-full-lines
// RUN: terrace build %s -o %t && %t | FileCheck %s --match-full-lines
// RUN: %roundtrip | terrace run - | FileCheck %s --match-full-lines

class.def @Box {
  class.field content : !matrix.mat<2, 3>
}

func.func @pack() -> !class.ref<@Box> {
  %0 = arith.constant 0.0 : f64
  %1 = arith.constant 1.0 : f64
  %2 = arith.constant 2.0 : f64
  %3 = arith.constant 3.0 : f64
  %a = matrix.of %1, %2, %3, %0, %1, %2 : !matrix.mat<2, 3>
  %box = class.new @Box
  class.set %box[content] = %a : !matrix.mat<2, 3>
  return %box : !class.ref<@Box>
}

func.func @main() {
  %box = call @pack() : () -> !class.ref<@Box>
  %a = class.get %box[content] : !matrix.mat<2, 3>

  // CHECK:      1.0 0.0
  // CHECK-NEXT: 2.0 1.0
  // CHECK-NEXT: 3.0 2.0
  %t = matrix.transpose %a : !matrix.mat<3, 2>
  matrix.print %t

  // CHECK-NEXT: 14.0 36.0 58.0
  // CHECK-NEXT: 8.0 21.0 34.0
  %square = matrix.product %a, %t : !matrix.mat<2, 2>
  %cube = matrix.product %square, %a : !matrix.mat<2, 3>
  matrix.print %cube

  // CHECK-NEXT: 34.0
  %corner = matrix.at %cube[1, 2]
  %single = matrix.of %corner : !matrix.mat<1, 1>
  matrix.print %single
  return
}
