// The classes and fields that passes add are shown too.
// RUN: terrace layout %s -O0 --class count.closure | FileCheck %s --match-full-lines

// CHECK: MRO: count.closure, Numbers
// CHECK: 8  8  captured.0  count.closure  i64
// CHECK: {{[0-9]+}}  4  count.0  count.closure  i32
// CHECK: 0  method next  count

class.def @Numbers {
  class.abstract next : () -> i64
}

func.func private @count(%self: !class.ref<@Numbers>) -> i64 {
  %start = class.captured %self[0 of @count] : i64
  class.yield(%start) : (i64) -> ()
  return %start : i64
}

func.func @first(%start: i64) -> i64 {
  %numbers = class.closure next = @count(%start) : (i64) -> !class.ref<@Numbers>
  %first = class.call_virtual %numbers[next]() : (!class.ref<@Numbers>) -> i64
  return %first : i64
}
