// RUN: %roundtrip | FileCheck %s
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %s -O2 | FileCheck %s --check-prefix=OUT --match-full-lines

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()
func.func @show(%n: i64) {
  call @terrace_print_i64(%n) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

// CHECK: mem.struct @Padded {flag: i8, value: i64, tail: i16}
// CHECK: mem.struct @Packed packed {flag: i8, value: i64, tail: i16}
// CHECK: mem.union @Either {bits: i64, real: f64, bytes: !mem.array<i8, 12>}
// CHECK: mem.global constant @table : tuple<i64, !mem.ptr<(i64) -> ()>> = [#mem.offset_of<@Packed, tail>, @show]
mem.struct @Padded {flag: i8, value: i64, tail: i16}
mem.struct @Packed packed {flag: i8, value: i64, tail: i16}
mem.union @Either {bits: i64, real: f64, bytes: !mem.array<i8, 12>}
mem.global constant @table : tuple<i64, !mem.ptr<(i64) -> ()>> = [#mem.offset_of<@Packed, tail>, @show]

func.func @main() {
  // The sizes are those that C gives.
  // OUT:      24
  // OUT-NEXT: 11
  // OUT-NEXT: 16
  %padded = mem.size_of !mem.struct<@Padded>
  %packed = mem.size_of !mem.struct<@Packed>
  %either = mem.size_of !mem.union<@Either>
  call @show(%padded) : (i64) -> ()
  call @show(%packed) : (i64) -> ()
  call @show(%either) : (i64) -> ()

  // OUT-NEXT: 9
  %address = mem.address_of @table : !mem.ptr<tuple<i64, !mem.ptr<(i64) -> ()>>>
  %table = mem.load %address : tuple<i64, !mem.ptr<(i64) -> ()>>
  %offset = mem.extract %table[0] : i64
  %show = mem.extract %table[1] : !mem.ptr<(i64) -> ()>
  mem.call_indirect %show(%offset) : (!mem.ptr<(i64) -> ()>, i64) -> ()

  // The fields of a union share their bytes: these are the bits of 1.0.
  // CHECK: mem.store volatile
  // OUT-NEXT: 4607182418800017408
  %slot = mem.alloca !mem.union<@Either>
  %real = mem.field %slot[real] : !mem.ptr<f64>
  %bits = mem.field %slot[bits] : !mem.ptr<i64>
  %one = arith.constant 1.0 : f64
  mem.store volatile %one, %real : f64
  %read = mem.load %bits : i64
  call @show(%read) : (i64) -> ()

  // An overlapping copy moves the value of element 0 to element 1.
  // CHECK: mem.alloc !mem.struct<@Packed>, %
  // OUT-NEXT: 24
  %index = arith.constant 1 : i64
  %count = arith.constant 3 : i64
  %two = arith.constant 2 : i64
  %first = mem.alloc !mem.struct<@Packed>, %count
  %second = mem.element %first[%index] : !mem.ptr<!mem.struct<@Packed>>
  %zero = mem.zero : !mem.struct<@Packed>
  %filled = mem.insert %padded, %zero[1] : !mem.struct<@Packed>
  mem.store %filled, %first : !mem.struct<@Packed>
  mem.copy %second, %first, %two : !mem.ptr<!mem.struct<@Packed>>
  %field = mem.field %second[value] : !mem.ptr<i64>
  %moved = mem.load %field : i64
  call @show(%moved) : (i64) -> ()
  return
}
