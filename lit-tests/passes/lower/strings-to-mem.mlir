// RUN: terrace opt %s -p strings-to-mem | FileCheck %s
// The runtime reads all three widths as the pass writes them.
// RUN: run-both %s | FileCheck %s --check-prefix=OUT
// OUT: é€😀é

func.func private @terrace_print_str(!class.str)

// CHECK: mem.global @greeting : !mem.ptr = @string.0
mem.global @greeting : !class.str = "é"

func.func @main() {
  %address = mem.address_of @greeting : !mem.ptr<!class.str>
  %0 = mem.load %address : !class.str
  %1 = class.string "€"
  %2 = class.string "😀"
  // CHECK: mem.address_of @string.2
  // CHECK: mem.address_of @string.0
  %3 = class.string "é"
  call @terrace_print_str(%0) : (!class.str) -> ()
  call @terrace_print_str(%1) : (!class.str) -> ()
  call @terrace_print_str(%2) : (!class.str) -> ()
  call @terrace_print_str(%3) : (!class.str) -> ()
  return
}

// CHECK: @string.0 : {{.*}} = [1, 0 : i32, 1 : i32, "\E9"]
// CHECK: @string.1 : {{.*}} = [1, 0 : i32, 2 : i32, "\AC "]
// CHECK: @string.2 : {{.*}} = [1, 0 : i32, 4 : i32, "\00\F6\01\00"]
