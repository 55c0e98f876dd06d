// RUN: terrace opt %s -p split-slots,canonicalize | FileCheck %s

mem.struct @Point {x: i64, y: i64}
mem.struct @Line {from: !mem.struct<@Point>, to: !mem.struct<@Point>}
mem.union @Word {whole: i64, real: f64}
mem.struct @Boxed {word: !mem.union<@Word>}
func.func private @keep(!mem.ptr<i64>)

// CHECK-LABEL: @nested
// CHECK-NEXT: %[[FROM:.+]] = mem.extract %arg0[0]
// CHECK-NEXT: %[[X:.+]] = mem.extract %[[FROM]][0]
// CHECK-NEXT: %[[POINT:.+]] = mem.pack %[[X]], %arg1
// CHECK-NEXT: return %[[POINT]]
func.func @nested(%line: !mem.struct<@Line>, %y: i64) -> !mem.struct<@Point> {
  %slot = mem.alloca !mem.struct<@Line>
  mem.store %line, %slot : !mem.struct<@Line>
  %from = mem.field %slot[from] : !mem.ptr<!mem.struct<@Point>>
  %place = mem.field %from[y] : !mem.ptr<i64>
  mem.store %y, %place : i64
  %point = mem.load %from : !mem.struct<@Point>
  return %point : !mem.struct<@Point>
}

// Whoever has the address of one field can reach the others.
// CHECK-LABEL: @passed_on
// CHECK: mem.alloca !mem.struct<@Point>
func.func @passed_on() {
  %slot = mem.alloca !mem.struct<@Point>
  %x = mem.field %slot[x] : !mem.ptr<i64>
  call @keep(%x) : (!mem.ptr<i64>) -> ()
  return
}

// CHECK-LABEL: @shared_bytes
// CHECK: mem.store
// CHECK: mem.load
func.func @shared_bytes(%bits: i64) -> f64 {
  %slot = mem.alloca !mem.struct<@Boxed>
  %word = mem.field %slot[word] : !mem.ptr<!mem.union<@Word>>
  %whole = mem.field %word[whole] : !mem.ptr<i64>
  %real = mem.field %word[real] : !mem.ptr<f64>
  mem.store %bits, %whole : i64
  %result = mem.load %real : f64
  return %result : f64
}
