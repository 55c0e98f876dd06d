// RUN: terrace opt %s -p unions-to-mem | FileCheck %s
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_f64(f64)
func.func private @terrace_print_str(!class.str)
class.def @A {}

// CHECK: @optional_reference(!mem.ptr)
func.func private @optional_reference(!class.union<!class.ref<@A>, none>)
// CHECK: @optional_float(tuple<i8, f64>)
func.func private @optional_float(!class.union<none, f64>)
// CHECK: @numbers_share_a_slot(tuple<i8, i64, !mem.ptr>)
func.func private @numbers_share_a_slot(!class.union<i1, f64, !class.str, !class.ref<@A>>)
// The inner null must not be taken for the outer none.
// CHECK: @nested(tuple<i8, !mem.ptr>)
func.func private @nested(!class.union<none, !class.union<none, !class.str>>)

!mixed = !class.union<i64, tuple<f32, none, tuple<!class.str, i8>>>

// OUT: 1.5 and -3
func.func @main() {
  %real = arith.constant 1.5 : f32
  %none = mem.zero : none
  %text = class.string " and "
  %small = arith.constant -3 : i8
  %inner = mem.pack %text, %small : tuple<!class.str, i8>
  %outer = mem.pack %real, %none, %inner : tuple<f32, none, tuple<!class.str, i8>>
  %union = class.wrap %outer as 1 : !mixed
  %is = class.is %union[1] : !mixed
  class.check %is
  %back = class.unwrap %union[1] : !mixed
  %0 = mem.extract %back[0] : f32
  %1 = mem.extract %back[2] : tuple<!class.str, i8>
  %2 = mem.extract %1[0] : !class.str
  %3 = mem.extract %1[1] : i8
  %4 = arith.extf %0 : f32 to f64
  %5 = arith.extsi %3 : i8 to i64
  call @terrace_print_f64(%4) : (f64) -> ()
  call @terrace_print_str(%2) : (!class.str) -> ()
  call @terrace_print_i64(%5) : (i64) -> ()
  return
}
