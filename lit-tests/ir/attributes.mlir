// RUN: terrace opt %s --allow-unregistered-dialect | terrace opt - --allow-unregistered-dialect | FileCheck %s

// CHECK: {a = 1 : i64, b = -1 : i8, c = true, d = 18446744073709551615 : ui64, e = 255 : index, f = 7 : i128}
"test.integers"() {a = 1, b = 255 : i8, c = 1 : i1, d = 0xFFFFFFFFFFFFFFFF : ui64, e = 0xFF : index, f = 7 : i128} : () -> ()

// CHECK: {a = 1.5 : f64, b = -0.0 : f64, c = 1.0e21 : f64, d = 0x7FC00001 : f32, e = 0.1 : f32, f = 2.5 : f16}
"test.floats"() {a = 1.5, b = -0.0, c = 1.0e21, d = 0x7FC00001 : f32, e = 0.1 : f32, f = 2.5 : f16} : () -> ()

// CHECK: {"a b" = "quote \22 slash \\ line \0A", c = "\FF\00"}
"test.strings"() {c = "\FF\00", "a b" = "quote \" slash \\ line \n"} : () -> ()

// CHECK: {a = [1, @f, @"g h"::@i, unit], b = array<i32: 1, -2>, c = array<f32: 1.0>, d = {inner}}
"test.containers"() {a = [1, @f, @"g h"::@i, unit], b = array<i32: 1, -2>, c = array<f32: 1.0>, d = {inner}} : () -> ()

// Aliases are written out, also inside what is only kept as text.
#map = affine_map<(d0) -> (d0 + 1)>
!element = f32
// CHECK: {a = affine_set<(d0) : (d0 >= 0)>, b = dense<[1, 2]> : tensor<2xi8>} : () -> memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
%0 = "test.opaque"() {a = affine_set<(d0) : (d0 >= 0)>, b = dense<[1, 2]> : tensor<2xi8>} : () -> memref<4xf32, #map>

// CHECK: -> (tuple<f32, none>, (i1) -> ((si8) -> ()), !test.box<"a > b", [1]>)
%1:3 = "test.types"() : () -> (tuple<!element, none>, (i1) -> ((si8) -> ()), !test.box<"a > b", [1]>)

// CHECK: "test.use"(%2, %1)
"test.use"(%1#1, %1#0) : ((i1) -> ((si8) -> ()), tuple<f32, none>) -> ()
