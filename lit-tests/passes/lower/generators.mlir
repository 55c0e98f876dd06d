// A closure whose function yields is a generator. Two of them keep their states apart.
// RUN: run-both -O0 %s | FileCheck %s
// RUN: run-both -O2 %s | FileCheck %s
// CHECK: 10 100 11 103 12 -1 10

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_str(!class.str)

class.def @Sums {
  class.abstract next : (i64) -> i64
}

// Yields three running sums of what it is sent, and then returns -1.
func.func private @sums(%self: !class.ref<@Sums>, %ignored: i64) -> i64 {
  %start = class.captured %self[0 of @sums] : i64
  %total = mem.alloca i64
  mem.store %start, %total : i64
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  scf.for %round = %zero to %three step %one : i64 {
    %sum = mem.load %total : i64
    %sent = class.yield(%sum) : (i64) -> i64
    %next = class.add %sum, %sent : i64
    mem.store %next, %total : i64
  }
  %end = arith.constant -1 : i64
  return %end : i64
}

func.func private @show(%sums: !class.ref<@Sums>, %sent: i64) {
  %value = class.call_virtual %sums[next](%sent) : (!class.ref<@Sums>, i64) -> i64
  call @terrace_print_i64(%value) : (i64) -> ()
  %space = class.string " "
  call @terrace_print_str(%space) : (!class.str) -> ()
  return
}

func.func @main() {
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %ten = arith.constant 10 : i64
  %hundred = arith.constant 100 : i64
  %a = class.closure next = @sums(%ten) : (i64) -> !class.ref<@Sums>
  %b = class.closure next = @sums(%hundred) : (i64) -> !class.ref<@Sums>
  call @show(%a, %one) : (!class.ref<@Sums>, i64) -> ()
  call @show(%b, %one) : (!class.ref<@Sums>, i64) -> ()
  call @show(%a, %one) : (!class.ref<@Sums>, i64) -> ()
  call @show(%b, %three) : (!class.ref<@Sums>, i64) -> ()
  call @show(%a, %one) : (!class.ref<@Sums>, i64) -> ()
  call @show(%a, %one) : (!class.ref<@Sums>, i64) -> ()
  call @show(%a, %one) : (!class.ref<@Sums>, i64) -> ()
  return
}
