// RUN: terrace opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{unknown op 'arith.constnat'; did you mean `arith.constant`?}}
%0 = arith.constnat 1 : i32

// -----
// expected-error @+1 {{pass --allow-unregistered-dialect}}
"elsewhere.thing"() : () -> ()

// -----
// expected-error @+1 {{no dialect declares `!mem.pointer`}}
func.func private @f(!mem.pointer)

// -----
// expected-error @+1 {{`%missing` is not defined}}
%0 = arith.addi %missing, %missing : i32

// -----
// expected-note @+1 {{first here}}
%0 = arith.constant 1 : i32
// expected-error @+1 {{`%0` is defined twice}}
%0 = arith.constant 2 : i32

// -----
%outside = arith.constant 1 : i32
func.func @f() -> i32 {
  // expected-error @+1 {{a 'func.func' cannot use values from outside it}}
  return %outside : i32
}

// -----
// expected-note @+1 {{it is defined here}}
func.func @f(%a: i32) {
  // expected-error @+1 {{`%a` has type i32, but is used as i64}}
  return %a : i64
}

// -----
func.func @f() {
  // expected-error @+1 {{the block `^nowhere` is not defined}}
  cf.br ^nowhere
}

// -----
func.func @f() {
  cf.br ^a
^a:
  return
// expected-error @+1 {{the block `^a` is defined twice}}
^a:
  return
}

// -----
// expected-error @+1 {{has 1 result, but 2 are named}}
%a, %b = arith.constant 1 : i32

// -----
%0 = arith.constant 1 : i32
// expected-error @+1 {{`%0` has no result #1}}
%1 = arith.addi %0#1, %0 : i32

// -----
// expected-error @+1 {{this is not a value of type i8}}
%0 = arith.constant 256 : i8

// -----
// expected-error @+1 {{a float is written with a point}}
%0 = arith.constant 1 : f64

// -----
// expected-error @+1 {{this string does not end}}
%0 = class.string "open

// -----
// expected-error @+1 {{the escapes in a string are}}
%0 = class.string "\q"

// -----
// expected-error @+1 {{`a` is given twice}}
module attributes {a, a} {}

// -----
// expected-error @+1 {{the alias `#missing` is not defined}}
module attributes {a = #missing} {}

// -----
// expected-error @+1 {{this `<` is not closed properly}}
func.func private @f(tensor<4xf32)

// -----
// expected-error @+1 {{needs 2 operands, but has 0}}
%0 = "arith.addi"() : () -> i32

// -----
// expected-error @+1 {{lacks the attribute 'callee', a symbol}}
"func.call"() : () -> ()

// -----
// expected-error @+1 {{does not have the properties {surprise}}}
"mem.unreachable"() <{surprise}> : () -> ()

// -----
func.func @f(%c: i1) {
  // expected-error @+1 {{needs 'operandSegmentSizes'}}
  "cf.cond_br"(%c)[^a, ^a] : (i1) -> ()
^a:
  return
}

// -----
module {} loc(#loop)
// expected-error @+1 {{this is nested more than 256 deep}}
#loop = loc(#loop)
