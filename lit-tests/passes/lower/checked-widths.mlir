// Checked arithmetic runs at each level on every sort of width that the verifier accepts.
// RUN: run-both %s -O0 | FileCheck %s --match-full-lines
// RUN: run-both %s -O2 | FileCheck %s --match-full-lines

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

func.func @show(%n: i64) {
  call @terrace_print_i64(%n) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func @on_i2(%a: i2, %b: i2) {
  %0 = class.mod %a, %b : i2
  %1 = class.floordiv %a, %b : i2
  %2 = class.mul %0, %1 : i2
  %3 = class.sub %2, %a : i2
  %4 = class.add %3, %b : i2
  %5 = class.add %4, %a : i2
  %wide = arith.extsi %5 : i2 to i64
  call @show(%wide) : (i64) -> ()
  return
}

func.func @on_i33(%a: i33, %b: i33) {
  %0 = class.mod %a, %b : i33
  %1 = class.floordiv %a, %b : i33
  %2 = class.mul %0, %1 : i33
  %3 = class.sub %2, %a : i33
  %4 = class.add %3, %b : i33
  %5 = class.add %4, %a : i33
  %wide = arith.extsi %5 : i33 to i64
  call @show(%wide) : (i64) -> ()
  return
}

func.func @on_index(%a: index, %b: index) {
  %0 = class.mod %a, %b : index
  %1 = class.floordiv %a, %b : index
  %2 = class.mul %0, %1 : index
  %3 = class.sub %2, %a : index
  %4 = class.add %3, %b : index
  %5 = class.add %4, %a : index
  %wide = arith.index_cast %5 : index to i64
  call @show(%wide) : (i64) -> ()
  return
}

// CHECK-COUNT-3: -1
func.func @main() {
  %one_i2 = arith.constant 1 : i2
  %minus_two_i2 = arith.constant -2 : i2
  call @on_i2(%one_i2, %minus_two_i2) : (i2, i2) -> ()
  %one_i33 = arith.constant 1 : i33
  %minus_two_i33 = arith.constant -2 : i33
  call @on_i33(%one_i33, %minus_two_i33) : (i33, i33) -> ()
  %one_index = arith.constant 1 : index
  %minus_two_index = arith.constant -2 : index
  call @on_index(%one_index, %minus_two_index) : (index, index) -> ()
  return
}
