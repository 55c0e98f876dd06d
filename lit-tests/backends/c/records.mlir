// Records pass by value to C, from it, through pointers and to callbacks. C's preprocessor repeats the code for each.
// RUN: rm -rf %t && mkdir %t && clang -shared -fPIC -O1 %S/Inputs/records.c -o %t/librecords.so
// RUN: clang -E -P -x c -I %S/Inputs %s -o %t/all.mlir
// RUN: run-both %t/all.mlir -O0 -L %t -l records --verify-each | FileCheck %s
// RUN: run-both %t/all.mlir -O2 -L %t -l records | FileCheck %s
// RUN: terrace build %t/all.mlir -L %t -l records -o %t/all && %t/all | FileCheck %s
// RUN: terrace opt %t/all.mlir --to llvm | mlir-opt -o /dev/null
// RUN: terrace opt %t/all.mlir --to vm | terrace run - --backend=vm -L %t -l records | FileCheck %s

// CHECK: empty
// CHECK-NOT: not
// CHECK: large_union

mem.struct @empty {}
mem.struct @byte {a: i8}
mem.struct @narrow {a: i1, b: i16, c: i1, d: i8}
mem.struct @one_float {a: f32}
mem.struct @three_floats {a: f32, b: f32, c: f32}
mem.struct @shared_word {a: f32, b: i32}
mem.struct @integer_first {a: i32, b: f64}
mem.struct @float_first {a: f64, b: !mem.ptr}
mem.struct @two_integers {a: i64, b: i64}
mem.struct @two_doubles {a: !mem.array<f64, 2>}
mem.struct @odd_bytes {a: !mem.array<i8, 11>}
mem.struct @nested {a: f32, e: !mem.struct<@empty>, b: !mem.struct<@shared_word>}
mem.struct @large {a: f64, b: i64, c: f32}
mem.struct @huge {a: !mem.array<i16, 101>}
mem.struct @misaligned packed {a: i8, b: i32}
mem.struct @aligned packed {a: f64, b: i32, c: i8}
mem.struct @five packed {a: i32, b: i8}
mem.struct @second_misaligned {a: !mem.array<!mem.struct<@five>, 2>}
mem.struct @realigned {a: !mem.array<i8, 3>, b: !mem.struct<@misaligned>}
mem.union @floats {a: !mem.array<f32, 2>, b: f64}
mem.union @merged {a: !mem.array<f64, 2>, b: i32}
mem.union @large_union {a: !mem.struct<@large>, b: !mem.array<i8, 20>}

#define CROWD(T) (i64, i64, i64, i64, f64, f64, f64, f64, f64, f64, f64, i32, T, i64, f32, T, i32, f32) -> T
#define TEXT(name) #name
#define RECORD(name, kind, ...) FUNCTIONS(name, !mem.kind<@name>)
#define FUNCTIONS(name, T) \
  func.func private @make_##name() -> T \
  func.func private @c_alone_##name(T) -> T attributes {mem.symbol = TEXT(alone_##name)} \
  func.func private @crowded_##name CROWD(T) \
  func.func private @address_##name() -> !mem.ptr \
  func.func private @back_##name(!mem.ptr, !mem.ptr) \
  func.func private @alone_##name(%value: T) -> T { \
    %result = call @c_alone_##name(%value) : (T) -> T \
    return %result : T \
  } \
  func.func private @forward_##name(%i1: i64, %i2: i64, %i3: i64, %i4: i64, %d1: f64, %d2: f64, %d3: f64, %d4: f64, \
      %d5: f64, %d6: f64, %d7: f64, %i5: i32, %first: T, %i6: i64, %d8: f32, %second: T, %i7: i32, %d9: f32) -> T { \
    %address = call @address_##name() : () -> !mem.ptr \
    %result = mem.call_c %address(%i1, %i2, %i3, %i4, %d1, %d2, %d3, %d4, %d5, %d6, %d7, %i5, %first, %i6, %d8, \
      %second, %i7, %d9) : (!mem.ptr, i64, i64, i64, i64, f64, f64, f64, f64, f64, f64, f64, i32, T, i64, f32, T, i32, f32) -> T \
    return %result : T \
  } \
  func.func private @test_##name() { \
    %i = arith.constant 1 : i64 \
    %i4 = arith.constant 4 : i64 \
    %i5 = arith.constant -5 : i32 \
    %i6 = arith.constant 6 : i64 \
    %i7 = arith.constant -7 : i32 \
    %d = arith.constant 1.0 : f64 \
    %d7 = arith.constant 7.0 : f64 \
    %d8 = arith.constant -8.0 : f32 \
    %d9 = arith.constant 9.0 : f32 \
    %a = call @make_##name() : () -> T \
    %b = call @c_alone_##name(%a) : (T) -> T \
    %c = call @crowded_##name(%i, %i, %i, %i4, %d, %d, %d, %d, %d, %d, %d7, %i5, %a, %i6, %d8, %b, %i7, %d9) : CROWD(T) \
    %e = call @c_alone_##name(%c) : (T) -> T \
    %alone = mem.callback @alone_##name : !mem.ptr \
    %crowded = mem.callback @forward_##name : !mem.ptr \
    call @back_##name(%alone, %crowded) : (!mem.ptr, !mem.ptr) -> () \
    return \
  }
#include "records.h"

func.func @main() {
#undef RECORD
#define RECORD(name, ...) call @test_##name() : () -> ()
#include "records.h"
  // Fields that were set one by one, and not copied from C's bytes.
  %yes = arith.constant true
  %no = arith.constant false
  %b = arith.constant -2 : i16
  %d = arith.constant 4 : i8
  %narrow = mem.pack %yes, %b, %no, %d : !mem.struct<@narrow>
  %same = call @c_alone_narrow(%narrow) : (!mem.struct<@narrow>) -> !mem.struct<@narrow>
  return
}
