// Every kind of builtin type, attribute and location, as MLIR prints it, means the same after a trip through Terrace.
// DEFINE: %{mlir} = mlir-opt --allow-unregistered-dialect --mlir-print-op-generic --mlir-print-debuginfo
// RUN: %{mlir} %s -o %t.aliases
// RUN: %{mlir} %s --mlir-print-elementsattrs-with-hex-if-larger=1 --mlir-print-local-scope -o %t.inline
// RUN: %{mlir} %t.aliases -o %t.expected
// RUN: terrace opt %t.aliases --allow-unregistered-dialect --mlir-print-debuginfo | %{mlir} | diff - %t.expected
// RUN: terrace opt %t.aliases --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-op-generic | %{mlir} | diff - %t.expected
// RUN: %{mlir} %t.inline -o %t.expected
// RUN: terrace opt %t.inline --allow-unregistered-dialect --mlir-print-debuginfo | %{mlir} | diff - %t.expected

"x.integers"() : () -> (i0, i1, i7, si16, ui64, i128, i16777215, index, none)
"x.floats"() : () -> (f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU, bf16, f16, tf32, f32, f64, f80, f128)
"x.shaped"() : () -> (complex<f32>, vector<f32>, vector<2x[4]xi8>, tensor<*xf32>, tensor<0x?x4xindex, "sparse">, tensor<2x!x.t<"a>">>)
"x.memrefs"() : () -> (memref<*xf32, 3>, memref<?x4xvector<2xf16>, strided<[?, 1], offset: ?>, "shared">, memref<4xf32, affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>>)
"x.nested"() : () -> (tuple<>, tuple<tuple<i1>, () -> ()>, (i1) -> (() -> i1), !x.plain, !x<"any text">, !x.arrow<(i1) -> i1>, !x.t<{[(<>)]}>)

"x.numbers"() {a = -128 : i8, b = 255 : ui8, c = -1 : si1, d = 0 : i0, e = -170141183460469231731687303715884105728 : i128, f = 1157920892373161954235709850086879078532699846656405640394575840079131296399 : ui256, g = -9223372036854775808 : index} : () -> ()
"x.reals"() {a = 0x7FF0000000000000 : f64, b = 0xFFC00001 : f32, c = 4.9e-324, d = 1.17549435e-38 : f32, e = 0x7E00 : f16, f = 1.5 : f8E5M2, g = 0.1 : f80, h = 0.1 : f128, i = -0.0 : bf16, j = 0.30000000000000004} : () -> ()
"x.strings"() {a = "", b = "\00\FF\"\\\n", c = "typed" : i32, "not an identifier" = "é", d = "// } {-# #-}"} : () -> ()
"x.symbols"() {a = @f, b = @"with space"::@inner::@"3", c = @"0", d = @a$.b} : () -> ()
"x.arrays"() {a = [], b = [[1.0, 2 : i8, unit], {k}], c = array<i1: true, false>, d = array<i8>, e = array<f64: 1.5, -0.0>, f = array<ui32: 4294967295>, g = array<i64: -9223372036854775808>, h = array<bf16: 1.0>} : () -> ()
"x.dense"() {a = dense<> : tensor<0xi8>, b = dense<true> : vector<4xi1>, c = dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>, d = dense<[(1, -2), (3, 4)]> : tensor<2xcomplex<i8>>, e = dense<["a>", "b\""]> : tensor<2x!x.string>} : () -> ()
"x.sparse"() {a = sparse<[[0, 0], [1, 2]], [1, 5]> : tensor<3x4xi32>, b = sparse<> : tensor<2xf32>, c = dense_resource<blob> : tensor<2xi32>, d = dense_resource<__elided__> : tensor<2xi32>} : () -> ()
"x.affine"() {a = affine_map<() -> ()>, b = affine_map<(i, j)[n] -> (-i mod 4, j ceildiv n)>, c = affine_set<(i)[n] : (i - n >= 0, i == 0)>, d = strided<[4, 1], offset: 2>} : () -> ()
"x.distinct"() {a = distinct[0]<42 : i32>, b = distinct[0]<42 : i32>, c = distinct[1]<42 : i32>, d = distinct[2]<>} : () -> ()
"x.others"() {a = i32, b = (i1) -> i1, c = #x.attr<1 -> 2> : i8, d = #x<"text">, e = loc("a.c":1:2), f = #x.bare} : () -> ()
"x.properties"() <[1, 2]> : () -> ()
"x.properties"() <{a = 1}> {a = 2} : () -> ()

"x.at"() : () -> () loc(unknown)
"x.at"() : () -> () loc("a.c":7)
"x.at"() : () -> () loc("a.c":7:8 to :12)
"x.at"() : () -> () loc("a.c":7:8 to 9:1)
"x.at"() : () -> () loc("name")
"x.at"() : () -> () loc(callsite("f"("a.c":1:1) at callsite("g" at "b.c":2:2)))
"x.at"() : () -> () loc(fused<{why = "merged"}>["a.c":1:1, "b.c":4294967295:0])
"x.at"() : () -> () loc(fused<"empty">[])

"x.regions"() ({}, {^empty:}, {
^entry(%a: i1 loc("a.c":3:3)):
  %b:2 = "x.branch"(%a)[^next, ^next] : (i1) -> (i1, i1)
^next(%c: i1):
  "x.end"(%b#1, %c) : (i1, i1) -> ()
}) : () -> ()

"x.graph"() ({
  %a = "x.early"(%b) : (i1) -> i1
  %b = "x.late"(%a) : (i1) -> i1
}) : () -> ()

module @inner attributes {x.tag, sym_visibility = "private"} {
  func.func private @declared(i1 {x.a}) -> (i1 {x.b}) attributes {no_inline}
  func.func @braces() attributes {x.text = "}"} {
    "x.op"() {a = "{", b = #x.url<"http://a/{">} : () -> ()
    return
  }
}

{-#
  dialect_resources: { builtin: { blob: "0x040000000100000002000000" } },
  external_resources: { tool: { flag: true, text: "a } b #-}", data: "0x0800000001" } }
#-}
