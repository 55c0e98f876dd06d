// RUN: terrace opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{contains itself, so it has no size}}
mem.struct @Outer {inner: tuple<!mem.struct<@Inner>>}
// expected-error @+1 {{contains itself, so it has no size}}
mem.struct @Inner {outers: !mem.array<!mem.struct<@Outer>, 2>}
mem.struct @List {next: !mem.ptr<!mem.struct<@List>>}
// expected-error @+1 {{has two fields called `x`}}
mem.struct @Twice {x: i8, x: i8}
// expected-error @+1 {{uses !mem.union<@List>: no such union is defined}}
mem.global @wrong_sort : !mem.union<@List>
// expected-error @+1 {{cannot start a i32 as 1 : i64}}
mem.global @wrong_value : tuple<i32> = [1]

// -----
mem.struct @Point {x: f64}
mem.global @origin : !mem.struct<@Point>
func.func @f(%point: !mem.ptr<!mem.struct<@Point>>, %raw: !mem.ptr, %n: i64, %pair: tuple<i64, f64>) {
  // expected-error @+1 {{must be a !mem.ptr<...>, but is !mem.ptr}}
  %0 = mem.load %raw : i64
  // expected-error @+1 {{has a result of type (i64), but needs (!mem.struct<@Point>)}}
  %1 = mem.load %point : i64
  // expected-error @+1 {{has a value of type (i64), but needs (!mem.struct<@Point>)}}
  mem.store %n, %point : i64
  // expected-error @+1 {{names the field `y`, which is not there}}
  %2 = mem.field %point[y] : !mem.ptr<f64>
  // expected-error @+1 {{names element 2, which tuple<i64, f64> lacks}}
  %3 = mem.extract %pair[2] : i64
  // expected-error @+1 {{has 1 elements, but needs 2}}
  %4 = mem.pack %n : tuple<i64, f64>
  // expected-error @+1 {{but needs (!mem.ptr<!mem.struct<@Point>>)}}
  %5 = mem.address_of @origin : !mem.ptr<i64>
  // expected-error @+1 {{needs the address of a function}}
  mem.call_indirect %point() : (!mem.ptr<!mem.struct<@Point>>) -> ()
  // expected-error @+1 {{must be a pointer or reference, but is i64}}
  %6 = mem.cast %n : i64 to !mem.ptr
  return
}
