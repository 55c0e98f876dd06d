// The prover has no model of addresses and aggregates, so these rules are run.
// RUN: terrace opt %s -p eqsat --mlir-pass-statistics -o %t.mlir 2> %t.counts
// RUN: FileCheck %s < %t.mlir
// RUN: run-both %s -O0 | FileCheck %s --check-prefix=OUT --match-full-lines
// RUN: run-both %t.mlir -O0 | FileCheck %s --check-prefix=OUT --match-full-lines

// Each rule of the set has a case here.
// RUN: terrace rules check --set mem | grep -o 'mem/[a-z_.0-9]*' | sort -u > %t.listed
// RUN: grep -o 'mem/[a-z_.0-9]*' %t.counts | sort -u > %t.used
// RUN: test -s %t.listed && diff %t.listed %t.used

func.func private @terrace_print_newline()
func.func private @terrace_print_i64(i64)

func.func @print(%n: i64) {
  call @terrace_print_i64(%n) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

func.func @print_truth(%truth: i1) {
  %n = arith.extui %truth : i1 to i64
  call @print(%n) : (i64) -> ()
  return
}

func.func @print_pair(%pair: tuple<i64, i64>) {
  %hundred = arith.constant 100 : i64
  %first = mem.extract %pair[0] : i64
  %second = mem.extract %pair[1] : i64
  %shifted = arith.muli %first, %hundred : i64
  %both = arith.addi %shifted, %second : i64
  call @print(%both) : (i64) -> ()
  return
}

// CHECK-LABEL: func.func @element_zero(
// CHECK-NEXT: return %arg0
func.func @element_zero(%p: !mem.ptr<i64>) -> !mem.ptr<i64> {
  %zero = arith.constant 0 : i64
  %r = mem.element %p[%zero] : !mem.ptr<i64>
  return %r : !mem.ptr<i64>
}

// CHECK-LABEL: func.func @element_element(
// CHECK-NEXT: %[[TWO:.*]] = arith.constant 2
// CHECK-NEXT: mem.element %arg0[%[[TWO]]]
// CHECK-NEXT: return
func.func @element_element(%p: !mem.ptr<i64>) -> !mem.ptr<i64> {
  %three = arith.constant 3 : i64
  %back = arith.constant -1 : i64
  %q = mem.element %p[%three] : !mem.ptr<i64>
  %r = mem.element %q[%back] : !mem.ptr<i64>
  return %r : !mem.ptr<i64>
}

// CHECK-LABEL: func.func @cast_to_self(
// CHECK-NEXT: return %arg0
func.func @cast_to_self(%p: !mem.ptr<i64>) -> !mem.ptr<i64> {
  %r = mem.cast %p : !mem.ptr<i64> to !mem.ptr<i64>
  return %r : !mem.ptr<i64>
}

// CHECK-LABEL: func.func @cast_cast(
// CHECK-NEXT: return %arg0
func.func @cast_cast(%p: !mem.ptr<i64>) -> !mem.ptr<i64> {
  %q = mem.cast %p : !mem.ptr<i64> to !mem.ptr<i8>
  %r = mem.cast %q : !mem.ptr<i8> to !mem.ptr<i64>
  return %r : !mem.ptr<i64>
}

// CHECK-LABEL: func.func @equal_self(
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: return
func.func @equal_self(%p: !mem.ptr<i64>) -> i1 {
  %r = mem.equal %p, %p : !mem.ptr<i64>
  return %r : i1
}

// CHECK-LABEL: func.func @extract_inserted(
// CHECK-NEXT: return %arg1
func.func @extract_inserted(%a: tuple<i64, i64>, %x: i64) -> i64 {
  %b = mem.insert %x, %a[1] : tuple<i64, i64>
  %r = mem.extract %b[1] : i64
  return %r : i64
}

// CHECK-LABEL: func.func @extract_other(
// CHECK-NEXT: mem.extract %arg0[0]
// CHECK-NEXT: return
func.func @extract_other(%a: tuple<i64, i64>, %x: i64) -> i64 {
  %b = mem.insert %x, %a[1] : tuple<i64, i64>
  %r = mem.extract %b[0] : i64
  return %r : i64
}

// CHECK-LABEL: func.func @insert_extracted(
// CHECK-NEXT: return %arg0
func.func @insert_extracted(%a: tuple<i64, i64>) -> tuple<i64, i64> {
  %x = mem.extract %a[1] : i64
  %r = mem.insert %x, %a[1] : tuple<i64, i64>
  return %r : tuple<i64, i64>
}

// CHECK-LABEL: func.func @insert_twice(
// CHECK-NEXT: mem.insert %arg2, %arg0[0]
// CHECK-NEXT: return
func.func @insert_twice(%a: tuple<i64, i64>, %x: i64, %y: i64) -> tuple<i64, i64> {
  %b = mem.insert %x, %a[0] : tuple<i64, i64>
  %r = mem.insert %y, %b[0] : tuple<i64, i64>
  return %r : tuple<i64, i64>
}

// CHECK-LABEL: func.func @extract_packed(
// CHECK-NEXT: return %arg1
func.func @extract_packed(%x: i64, %y: i64) -> i64 {
  %a = mem.pack %x, %y : tuple<i64, i64>
  %r = mem.extract %a[1] : i64
  return %r : i64
}

// CHECK-LABEL: func.func @insert_into_packed(
// CHECK-NEXT: mem.pack %arg0, %arg1
// CHECK-NEXT: return
func.func @insert_into_packed(%x: i64, %y: i64) -> tuple<i64, i64> {
  %a = mem.pack %x, %x : tuple<i64, i64>
  %r = mem.insert %y, %a[1] : tuple<i64, i64>
  return %r : tuple<i64, i64>
}

// Steps of different sizes do not add up.
// CHECK-LABEL: func.func @steps_of_two_sizes(
// CHECK: mem.element
// CHECK: mem.cast
// CHECK: mem.element
func.func @steps_of_two_sizes(%p: !mem.ptr<i64>) -> !mem.ptr<i64> {
  %one = arith.constant 1 : i64
  %eight = arith.constant 8 : i64
  %q = mem.element %p[%one] : !mem.ptr<i64>
  %bytes = mem.cast %q : !mem.ptr<i64> to !mem.ptr<i8>
  %further = mem.element %bytes[%eight] : !mem.ptr<i8>
  %r = mem.cast %further : !mem.ptr<i8> to !mem.ptr<i64>
  return %r : !mem.ptr<i64>
}

// CHECK-LABEL: func.func @two_addresses(
// CHECK-NEXT: mem.equal
func.func @two_addresses(%p: !mem.ptr<i64>, %q: !mem.ptr<i64>) -> i1 {
  %r = mem.equal %p, %q : !mem.ptr<i64>
  return %r : i1
}

// CHECK-LABEL: func.func @insert_elsewhere(
// CHECK-NEXT: mem.extract
// CHECK-NEXT: mem.insert
func.func @insert_elsewhere(%a: tuple<i64, i64>) -> tuple<i64, i64> {
  %x = mem.extract %a[1] : i64
  %r = mem.insert %x, %a[0] : tuple<i64, i64>
  return %r : tuple<i64, i64>
}

// CHECK-LABEL: func.func @insert_at_two_places(
// CHECK-NEXT: mem.insert
// CHECK-NEXT: mem.insert
func.func @insert_at_two_places(%a: tuple<i64, i64>, %x: i64, %y: i64) -> tuple<i64, i64> {
  %b = mem.insert %x, %a[0] : tuple<i64, i64>
  %r = mem.insert %y, %b[1] : tuple<i64, i64>
  return %r : tuple<i64, i64>
}

// CHECK-LABEL: func.func @main(
func.func @main() {
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %seven = arith.constant 7 : i64
  %nine = arith.constant 9 : i64
  %pair = mem.pack %one, %two : tuple<i64, i64>
  %p = mem.alloc i64, %nine
  %q = mem.element %p[%two] : !mem.ptr<i64>
  mem.store %seven, %p : i64
  mem.store %nine, %q : i64
  // OUT: 7
  %r0 = call @element_zero(%p) : (!mem.ptr<i64>) -> !mem.ptr<i64>
  %v0 = mem.load %r0 : i64
  call @print(%v0) : (i64) -> ()
  // OUT-NEXT: 9
  %r1 = call @element_element(%p) : (!mem.ptr<i64>) -> !mem.ptr<i64>
  %v1 = mem.load %r1 : i64
  call @print(%v1) : (i64) -> ()
  // OUT-NEXT: 7
  %r2 = call @cast_to_self(%p) : (!mem.ptr<i64>) -> !mem.ptr<i64>
  %v2 = mem.load %r2 : i64
  call @print(%v2) : (i64) -> ()
  // OUT-NEXT: 9
  %r3 = call @cast_cast(%q) : (!mem.ptr<i64>) -> !mem.ptr<i64>
  %v3 = mem.load %r3 : i64
  call @print(%v3) : (i64) -> ()
  // OUT-NEXT: 1
  %r4 = call @equal_self(%p) : (!mem.ptr<i64>) -> i1
  call @print_truth(%r4) : (i1) -> ()
  // OUT-NEXT: 7
  %r5 = call @extract_inserted(%pair, %seven) : (tuple<i64, i64>, i64) -> i64
  call @print(%r5) : (i64) -> ()
  // OUT-NEXT: 1
  %r6 = call @extract_other(%pair, %seven) : (tuple<i64, i64>, i64) -> i64
  call @print(%r6) : (i64) -> ()
  // OUT-NEXT: 102
  %r7 = call @insert_extracted(%pair) : (tuple<i64, i64>) -> tuple<i64, i64>
  call @print_pair(%r7) : (tuple<i64, i64>) -> ()
  // OUT-NEXT: 902
  %r8 = call @insert_twice(%pair, %seven, %nine) : (tuple<i64, i64>, i64, i64) -> tuple<i64, i64>
  call @print_pair(%r8) : (tuple<i64, i64>) -> ()
  // OUT-NEXT: 9
  %r9 = call @extract_packed(%seven, %nine) : (i64, i64) -> i64
  call @print(%r9) : (i64) -> ()
  // OUT-NEXT: 709
  %r10 = call @insert_into_packed(%seven, %nine) : (i64, i64) -> tuple<i64, i64>
  call @print_pair(%r10) : (tuple<i64, i64>) -> ()
  // OUT-NEXT: 9
  %r11 = call @steps_of_two_sizes(%p) : (!mem.ptr<i64>) -> !mem.ptr<i64>
  %v11 = mem.load %r11 : i64
  call @print(%v11) : (i64) -> ()
  // OUT-NEXT: 0
  %r12 = call @two_addresses(%p, %q) : (!mem.ptr<i64>, !mem.ptr<i64>) -> i1
  call @print_truth(%r12) : (i1) -> ()
  // OUT-NEXT: 1
  %r13 = call @two_addresses(%p, %p) : (!mem.ptr<i64>, !mem.ptr<i64>) -> i1
  call @print_truth(%r13) : (i1) -> ()
  // OUT-NEXT: 202
  %r14 = call @insert_elsewhere(%pair) : (tuple<i64, i64>) -> tuple<i64, i64>
  call @print_pair(%r14) : (tuple<i64, i64>) -> ()
  // OUT-NEXT: 709
  %r15 = call @insert_at_two_places(%pair, %seven, %nine) : (tuple<i64, i64>, i64, i64) -> tuple<i64, i64>
  call @print_pair(%r15) : (tuple<i64, i64>) -> ()
  return
}
