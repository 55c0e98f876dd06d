// Padding lies between a base's narrow field and a subclass's wide one, and at the end.
// RUN: terrace layout %s --class Wide | FileCheck %s --match-full-lines

// CHECK:      size 48, alignment 16
// CHECK:       8   2  small           Narrow  i16
// CHECK-NEXT: 10   1  (small is set)  Narrow  i1
// CHECK-NEXT: 11   5  (padding)
// CHECK-NEXT: 16  16  large           Wide    i128
// CHECK-NEXT: 32   4  half            Wide    f32
// CHECK-NEXT: 36  12  (padding)

class.def @Narrow {
  class.field small : i16 tracked
}
class.def @Wide : @Narrow {
  class.field large : i128
  class.field half : f32
}

func.func @make() -> !class.ref<@Wide> {
  %wide = class.new @Wide
  return %wide : !class.ref<@Wide>
}
