// The shared base's field exists once. @Right's field moves in @Both, so both vtables have its offset.
// RUN: terrace layout %s -O0 | FileCheck %s --match-full-lines
// RUN: terrace layout %s -O0 --format=dot --class Both | FileCheck %s --check-prefix=DOT

// CHECK-LABEL: class Left ({{.*}})
// CHECK-NEXT:    MRO: Left, Base
// CHECK-NEXT:    no objects
// CHECK:         shared  Base  i64
// CHECK-NEXT:    left    Left  f64

// CHECK-LABEL: class Right ({{.*}})
// CHECK:         16  8  right  Right  i64
// CHECK:         3  (unused)         0
// CHECK-NEXT:    4  offset of right  16

// CHECK-LABEL: class Both ({{.*}})
// CHECK-NEXT:    MRO: Both, Left, Right, Base
// CHECK-NEXT:    interfaces: Named
// CHECK-NEXT:    size 32, alignment 8
// CHECK:          0  8  (header)         address of the vtable
// CHECK-NEXT:     8  8  shared    Base   i64
// CHECK-NEXT:    16  8  left      Left   f64
// CHECK-NEXT:    24  8  right     Right  i64
// CHECK:         0  instance of Right      {{[1-9]}}
// CHECK-NEXT:    1  method show            Left.show
// CHECK-NEXT:    2  name                   "Both"
// CHECK-NEXT:    3  super show after Left  Right.show
// CHECK-NEXT:    4  offset of right        24

// CHECK-LABEL: class Stranger ({{.*}})
// CHECK:         0  instance tests that fail  0

// DOT:      0 [label = "{Both|{{.*}}{offset\r|0\r|8\r|16\r|24\r}{{.*}}offset\ of\ right
// DOT-NEXT: 1 [label = "Left" style = dotted]
// DOT-NEXT: 0 -> 1{{$}}
// DOT-NEXT: 2 [label = "Right" style = dotted]
// DOT-NEXT: 0 -> 2{{$}}
// DOT-NEXT: 3 [label = "Named" style = dotted]
// DOT-NEXT: 0 -> 3 [style = dashed]

class.def @Named {
  class.abstract show : () -> ()
}
class.def @Base {
  class.field shared : i64
  class.method show = @Base.show
}
class.def @Left : @Base {
  class.field left : f64
  class.method show = @Left.show
}
class.def @Right : @Base {
  class.field right : i64
  class.method show = @Right.show
}
class.def @Both : @Left, @Right implements @Named {}
class.def @Stranger {}

func.func @Base.show(%self: !class.ref<@Base>) {
  return
}
func.func @Left.show(%self: !class.ref<@Left>) {
  class.call_next %self[show after @Left]() : (!class.ref<@Left>) -> ()
  return
}
func.func @Right.show(%self: !class.ref<@Right>) {
  return
}

func.func @make() -> (!class.ref<@Right>, !class.ref<@Both>, !class.ref<@Stranger>) {
  %right = class.new @Right
  %both = class.new @Both
  %stranger = class.new @Stranger
  return %right, %both, %stranger : !class.ref<@Right>, !class.ref<@Both>, !class.ref<@Stranger>
}

func.func @ask(%object: !class.ref<@Right>, %anything: !class.any) -> (i64, i1, !class.str) {
  class.call_virtual %object[show]() : (!class.ref<@Right>) -> ()
  %right = class.get %object[right] : i64
  %is_right = class.isinstance %anything, @Right
  %name = class.name_of %object
  return %right, %is_right, %name : i64, i1, !class.str
}
