// A handler gets what its first region throws, and a cleanup runs however that region ends.
// RUN: run-both -O0 %s | FileCheck %s
// RUN: run-both -O2 %s | FileCheck %s
// RUN: terrace opt %s | terrace opt - | FileCheck %s --check-prefix=TEXT
// CHECK: 1 5 1 -1 1 2 9
// TEXT: class.try -> i64 {
// TEXT: } catch {
// TEXT: } finally {

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_str(!class.str)

class.def @Problem {}
class.def @Other {}

func.func private @show(%value: i64) {
  call @terrace_print_i64(%value) : (i64) -> ()
  %space = class.string " "
  call @terrace_print_str(%space) : (!class.str) -> ()
  return
}

func.func private @problem() -> !class.ref<@Problem> {
  %problem = class.new @Problem
  return %problem : !class.ref<@Problem>
}

func.func private @tenth(%divisor: i64) -> i64 {
  %result = class.ensure -> i64 {
    %ten = arith.constant 10 : i64
    %quotient = class.floordiv %ten, %divisor else @problem : i64
    class.leave %quotient : i64
  } finally {
  ^bb0(%thrown: !class.union<none, !class.any>):
    %one = arith.constant 1 : i64
    func.call @show(%one) : (i64) -> ()
    class.resume
  }
  return %result : i64
}

func.func private @tenth_or_minus_one(%divisor: i64) -> i64 {
  %result = class.try -> i64 {
    %inner = class.try -> i64 {
      %quotient = func.call @tenth(%divisor) : (i64) -> i64
      class.leave %quotient : i64
    } catch {
    ^bb0(%exception: !class.any):
      %matches = class.isinstance %exception, @Other
      cf.cond_br %matches, ^handle, ^pass
    ^handle:
      class.leave %divisor : i64
    ^pass:
      class.rethrow %exception
    }
    class.leave %inner : i64
  } catch {
  ^bb0(%exception: !class.any):
    %minus_one = arith.constant -1 : i64
    class.leave %minus_one : i64
  }
  return %result : i64
}

func.func @main() {
  %zero = arith.constant 0 : i64
  %two = arith.constant 2 : i64
  %five = call @tenth_or_minus_one(%two) : (i64) -> i64
  call @show(%five) : (i64) -> ()
  %failed = call @tenth_or_minus_one(%zero) : (i64) -> i64
  call @show(%failed) : (i64) -> ()
  // A cleanup that leaves drops the exception.
  %nine = class.ensure -> i64 {
    %never = func.call @tenth(%zero) : (i64) -> i64
    class.leave %never : i64
  } finally {
  ^bb0(%thrown: !class.union<none, !class.any>):
    func.call @show(%two) : (i64) -> ()
    %instead = arith.constant 9 : i64
    class.leave %instead : i64
  }
  call @show(%nine) : (i64) -> ()
  return
}
