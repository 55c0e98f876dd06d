// Interfaces put no demand on the order of search: these two would clash as bases.
// RUN: run-both -O0 %s | FileCheck %s
// CHECK: 7

func.func private @terrace_print_i64(i64)

class.def @Sized {
  class.abstract size : () -> i64
}
class.def @Named {}
class.def @Left implements @Sized, @Named {
  class.method size = @size
}
class.def @Right implements @Named, @Sized {}
class.def @Both : @Left, @Right {}

func.func private @size(%self: !class.ref<@Left>) -> i64 {
  %size = arith.constant 7 : i64
  return %size : i64
}

func.func @main() {
  %both = class.new @Both
  %sized = class.upcast %both to !class.ref<@Sized>
  %size = class.call_virtual %sized[size]() : (!class.ref<@Sized>) -> i64
  call @terrace_print_i64(%size) : (i64) -> ()
  return
}
