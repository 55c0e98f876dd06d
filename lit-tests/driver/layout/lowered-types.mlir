// A field whose type is lowered shows both types, whether a built-in pass lowers it or a plugin's.
// RUN: terrace-test layout %s | FileCheck %s --match-full-lines

// CHECK:      size 56, alignment 8
// CHECK:       8   8  next   Node  !class.union<none, !class.ref<@Node>> as !mem.ptr
// CHECK-NEXT: 16  24  value  Node  !class.union<i64, f64, !class.str> as tuple<i8, i64, !class.str>
// CHECK-NEXT: 40  16  pair   Node  !test.pair as tuple<i64, i64>
// CHECK-NEXT: 56   0  token  Node  !test.token as tuple<>

class.def @Node {
  class.field next : !class.union<none, !class.ref<@Node>>
  class.field value : !class.union<i64, f64, !class.str>
  class.field pair : !test.pair
  class.field token : !test.token
}

func.func @make() -> !class.ref<@Node> {
  %node = class.new @Node
  return %node : !class.ref<@Node>
}
