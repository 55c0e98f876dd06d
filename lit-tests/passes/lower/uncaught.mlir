// An exception ends at a function whose address is taken, where the module's handler reports it.
// RUN: sh -c 'run-both "$0" 2>/dev/null; echo " status $?"' %s | FileCheck %s
// CHECK: 42 status 7

func.func private @terrace_print_i64(i64)

class.def @Problem {
  class.field code : i64 = 42
}

func.func @report(%problem: !class.ref<@Problem>) -> i32 {
  %code = class.get %problem[code] : i64
  call @terrace_print_i64(%code) : (i64) -> ()
  %status = arith.constant 7 : i32
  return %status : i32
}

func.func @callback() -> i64 {
  %problem = class.new @Problem
  class.throw %problem
}

func.func @main() attributes {class.uncaught = @report} {
  %address = mem.address_of @callback : !mem.ptr<() -> i64>
  %never = mem.call_indirect %address() : (!mem.ptr<() -> i64>) -> i64
  call @terrace_print_i64(%never) : (i64) -> ()
  return
}
