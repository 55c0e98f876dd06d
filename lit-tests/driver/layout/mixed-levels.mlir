// An op of the llvm dialect keeps this module from the mem level. Slots that are written by hand show as such.
// RUN: terrace layout %s | FileCheck %s --match-full-lines

// CHECK:      8  4  count  Counter  i32
// CHECK:      0  (unused)    0
// CHECK-NEXT: 1  class.slot  42

class.def @Counter {
  class.field count : i32
  class.slot 1 : i64 = 42
}

func.func @make(%start: i32) -> !class.ref<@Counter> {
  %counter = class.new @Counter
  %twice = llvm.add %start, %start : i32
  class.set %counter[count] = %twice : i32
  return %counter : !class.ref<@Counter>
}
