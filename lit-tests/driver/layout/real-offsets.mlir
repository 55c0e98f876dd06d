// A running program finds each field's value at the offset that is shown.
// RUN: terrace layout %s -O0 --class Both > %t
// RUN: run-both %s >> %t
// RUN: FileCheck %s < %t

// CHECK:      [[#NARROW:]] 1 narrow
// CHECK:      [[#MOVED:]] 8 moved
// CHECK:      [[#HALF:]] 4 half
// CHECK:      offset of moved [[#MOVED]]
// CHECK-NEXT: {{^}}[[#NARROW]]{{$}}
// CHECK-NEXT: {{^}}[[#MOVED]]{{$}}
// CHECK-NEXT: {{^}}[[#HALF]]{{$}}

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

class.def @Left {
  class.field narrow : i8 = 11 : i8
}
class.def @Right {
  class.field moved : i64
}
class.def @Both : @Left, @Right {
  class.field half : i32 = 33 : i32
}

// Prints the offset of the first byte after the header that has this value.
func.func @find(%object: !class.ref<@Both>, %wanted: i8) {
  %bytes = mem.cast %object : !class.ref<@Both> to !mem.ptr<i8>
  %header = mem.size_of !mem.ptr
  %one = arith.constant 1 : i64
  cf.br ^look(%header : i64)
^look(%offset: i64):
  %address = mem.element %bytes[%offset] : !mem.ptr<i8>
  %byte = mem.load %address : i8
  %is_found = arith.cmpi eq, %byte, %wanted : i8
  %next = arith.addi %offset, %one : i64
  cf.cond_br %is_found, ^found, ^look(%next : i64)
^found:
  call @terrace_print_i64(%offset) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func @fill(%object: !class.ref<@Right>) {
  %value = arith.constant 22 : i64
  class.set %object[moved] = %value : i64
  return
}

func.func @main() {
  %right = class.new @Right
  call @fill(%right) : (!class.ref<@Right>) -> ()
  %both = class.new @Both
  %as_right = class.upcast %both to !class.ref<@Right>
  call @fill(%as_right) : (!class.ref<@Right>) -> ()
  %narrow = arith.constant 11 : i8
  %moved = arith.constant 22 : i8
  %half = arith.constant 33 : i8
  call @find(%both, %narrow) : (!class.ref<@Both>, i8) -> ()
  call @find(%both, %moved) : (!class.ref<@Both>, i8) -> ()
  call @find(%both, %half) : (!class.ref<@Both>, i8) -> ()
  return
}
