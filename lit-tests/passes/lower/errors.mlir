// RUN: terrace opt %s --to llvm -O0 --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f() {
  // expected-error @+1 {{no passes lower 'elsewhere.thing' to the target llvm}}
  "elsewhere.thing"() : () -> ()
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{'arith.ceildivsi' op cannot be lowered: there is no pattern for it}}
  %0 = "arith.ceildivsi"(%a, %a) : (i32, i32) -> i32
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{cannot be lowered: () -> () has no size that fits in memory}}
  %0 = mem.alloca () -> ()
  return
}

// -----
class.def @Problem {}
// expected-error @+1 {{needs its 'class.uncaught' to name a function from an object to an i32}}
func.func @main() attributes {class.uncaught = @main} {
  %0 = class.new @Problem
  class.throw %0
}

// -----
// Depth first, @Base comes before @Right, so nothing follows @Right.
func.func private @run(!class.any)
class.def @Base {
  class.method run = @run
}
class.def @Left : @Base {}
class.def @Right : @Base {}
class.def @Both : @Left, @Right depth_first {}
func.func @f(%right: !class.ref<@Right>) {
  %both = class.new @Both
  // expected-error @+1 {{an object of @Both has no `run` for this call to run}}
  class.call_next %right[run after @Right]() : (!class.ref<@Right>) -> ()
  return
}
