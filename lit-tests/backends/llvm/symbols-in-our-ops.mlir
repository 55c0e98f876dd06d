// MLIR sees the symbols that only our ops refer to, also inside an op with a region.
// RUN: terrace opt %s -p 'mlir{pipeline=symbol-dce}' | FileCheck %s --implicit-check-not=@unused
// RUN: terrace opt %s -p 'mlir{pipeline=inline}' | FileCheck %s --implicit-check-not=@unused

// CHECK: class.method touch = @touch
class.def @Base {
  class.method touch = @touch
}

// CHECK: func.func private @touch
func.func private @touch(%self: !class.ref<@Base>) {
  return
}

func.func private @unused() {
  return
}
