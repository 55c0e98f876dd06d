// RUN: terrace opt %s -p symbol-dce --allow-unregistered-dialect | FileCheck %s --implicit-check-not=dead

// CHECK: func.func @root
func.func @root(%object: !class.ref<@Named>, %other: !other.type<@"in\20text">) attributes {note = [@in_attribute]} {
  call @called() : () -> ()
  "other.op"() ({ func.call @in_unknown_op() : () -> () }) {path = @inner::@by_path} : () -> ()
  return
}

// CHECK: func.func private @called
// CHECK: func.func private @in_attribute
// CHECK: func.func private @in_unknown_op
// CHECK: func.func private @"in text"
// CHECK: func.func private @main
func.func private @called()
func.func private @in_attribute()
func.func private @in_unknown_op()
func.func private @"in text"()
func.func private @main() { return }

// CHECK: class.def @Named
// CHECK: func.func private @method
class.def @Named attributes {sym_visibility = "private"} { class.method run = @method }
func.func private @method(%self: !class.ref<@Named>) { return }

class.def @dead_class attributes {sym_visibility = "private"} { class.method run = @dead_method }
func.func private @dead_method(%self: !class.ref<@dead_class>) { return }

func.func private @dead_even() { call @dead_odd() : () -> () return }
func.func private @dead_odd() { call @dead_even() : () -> () return }

// CHECK: "other.global"
"other.global"() {sym_name = "unknown", sym_visibility = "private"} : () -> ()

// CHECK: module @inner
// CHECK-NEXT: func.func private @by_path
// CHECK-NEXT: }
module @inner {
  func.func private @by_path()
  func.func private @called()
}
