// libc and libm need no flag, one C function may have several declarations, and all output stays in order.
// RUN: run-both %s -O0 --verify-each | FileCheck %s --match-full-lines
// RUN: run-both %s -O2 | FileCheck %s --match-full-lines
// RUN: terrace build %s -o %t && %t | FileCheck %s --match-full-lines
// RUN: %roundtrip | terrace parity -

mem.struct @division {quotient: i64, remainder: i64}
mem.global constant @of_integer : !mem.array<i8, 5> = "%ld\0A\00"
mem.global constant @of_both : !mem.array<i8, 9> = "%d %.2f\0A\00"

func.func private @print_integer(!mem.ptr, i64) -> i32 attributes {mem.symbol = "printf", mem.fixed = 1}
func.func private @printf(!mem.ptr, i32, f64) -> i32 attributes {mem.fixed = 1}
func.func private @cbrt(f64) -> f64
func.func private @ldiv(i64, i64) -> !mem.struct<@division>
func.func private @absolute(i32) -> i32 attributes {mem.symbol = "abs"}
func.func private @show(i64) attributes {mem.symbol = "terrace_print_i64"}
func.func private @never_used(!mem.struct<@division>) attributes {mem.symbol = "no_such_function"}
func.func private @through_c(i64) -> i64 attributes {mem.symbol = "own_double"}
func.func private @terrace_print_newline()
func.func private @terrace_is_library() -> i64

// This is not C's.
func.func @abs(%x: i32) -> i32 {
  return %x : i32
}

func.func @double(%x: i64) -> i64 attributes {mem.export = "own_double"} {
  %sum = arith.addi %x, %x : i64
  return %sum : i64
}

func.func @main() {
  %of_integer = mem.address_of @of_integer : !mem.ptr
  %of_both = mem.address_of @of_both : !mem.ptr
  %a = arith.constant 47 : i64
  %b = arith.constant 10 : i64
  %division = call @ldiv(%a, %b) : (i64, i64) -> !mem.struct<@division>
  %quotient = mem.extract %division[0] : i64
  %remainder = mem.extract %division[1] : i64
  // CHECK: 47
  call @show(%quotient) : (i64) -> ()
  %0 = call @print_integer(%of_integer, %remainder) : (!mem.ptr, i64) -> i32

  // CHECK-NEXT: 0
  %is_library = call @terrace_is_library() : () -> i64
  call @show(%is_library) : (i64) -> ()
  call @terrace_print_newline() : () -> ()

  // CHECK-NEXT: 5 2.00
  %negative = arith.constant -5 : i32
  %eight = arith.constant 8.0 : f64
  %same = call @abs(%negative) : (i32) -> i32
  %address = mem.callback @absolute : !mem.ptr
  %five = mem.call_c %address(%same) : (!mem.ptr, i32) -> i32
  %root = call @cbrt(%eight) : (f64) -> f64
  %1 = call @printf(%of_both, %five, %root) : (!mem.ptr, i32, f64) -> i32

  // CHECK-NEXT: 94
  %twice = call @through_c(%a) : (i64) -> i64
  %2 = call @print_integer(%of_integer, %twice) : (!mem.ptr, i64) -> i32
  return
}
