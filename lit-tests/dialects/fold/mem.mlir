// RUN: terrace opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @aggregates
// CHECK-NEXT: %0 = arith.constant 0
// CHECK-NEXT: return %arg0, %arg1, %0, %arg2
func.func @aggregates(%a: i64, %b: i64, %t: tuple<i64, i64>) -> (i64, i64, i64, tuple<i64, i64>) {
  %pair = mem.pack %a, %a : tuple<i64, i64>
  %changed = mem.insert %b, %pair[1] : tuple<i64, i64>
  %0 = mem.extract %changed[0] : i64
  %1 = mem.extract %changed[1] : i64
  %zeros = mem.zero : tuple<i64, i64>
  %2 = mem.extract %zeros[1] : i64
  %first = mem.extract %t[0] : i64
  %second = mem.extract %t[1] : i64
  %3 = mem.pack %first, %second : tuple<i64, i64>
  return %0, %1, %2, %3 : i64, i64, i64, tuple<i64, i64>
}

// CHECK-LABEL: @addresses
// CHECK-NEXT: %0 = arith.constant false
// CHECK-NEXT: %1 = mem.cast %arg0 : !mem.ptr<i64> to !mem.ptr<i8>
// CHECK-NEXT: return %arg0, %1, %0
func.func @addresses(%p: !mem.ptr<i64>) -> (!mem.ptr<i64>, !mem.ptr<i8>, i1) {
  %raw = mem.cast %p : !mem.ptr<i64> to !mem.ptr
  %0 = mem.cast %raw : !mem.ptr to !mem.ptr<i64>
  %1 = mem.cast %raw : !mem.ptr to !mem.ptr<i8>
  %new = mem.alloc i64
  %null = mem.zero : !mem.ptr<i64>
  %2 = mem.equal %new, %null : !mem.ptr<i64>
  return %0, %1, %2 : !mem.ptr<i64>, !mem.ptr<i8>, i1
}

// CHECK-LABEL: @overflow
// CHECK-NEXT: %0 = arith.constant -56 : i8
// CHECK-NEXT: %1 = arith.constant true
// CHECK-NEXT: return %0, %1
func.func @overflow() -> (i8, i1) {
  %hundred = arith.constant 100 : i8
  %sum, %overflowed = mem.add_overflow %hundred, %hundred : i8
  return %sum, %overflowed : i8, i1
}
