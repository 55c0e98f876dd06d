// RUN: terrace opt %s --split-input-file --verify-diagnostics

func.func @f(%c: i1) -> i32 {
  cf.cond_br %c, ^left, ^join
^left:
  // expected-note @+1 {{it is defined here}}
  %x = arith.constant 1 : i32
  cf.br ^join
^join:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  return %x : i32
}

// -----
func.func @f() {
  // expected-error @+2 {{operand #0 does not dominate this use}}
  // expected-note @+1 {{it is defined here}}
  %x = arith.addi %x, %x : i32
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{ends a block, but is not a terminator}}
  %x = arith.constant 1 : i32
}

// -----
func.func @f() {
  // expected-error @+1 {{is a terminator, but is not last in its block}}
  return
  return
}

// -----
// expected-error @+1 {{has an empty block, which needs a terminator}}
func.func @f() {
^empty:
}

// -----
func.func @f() {
^entry:
  // expected-error @+1 {{branches to the entry block}}
  cf.br ^entry
}

// -----
func.func @f() {
  // expected-error @+1 {{passes 0 values to a block that has 1 argument}}
  cf.br ^next
^next(%x: i32):
  return
}

// -----
func.func @f(%a: i64) {
  // expected-error @+1 {{passes i64 to a block argument of type i32}}
  cf.br ^next(%a : i64)
// expected-note @+1 {{the argument is here}}
^next(%x: i32):
  return
}

// -----
// expected-note @+1 {{first here}}
func.func private @f()
// expected-error @+1 {{@f is defined twice}}
func.func private @f()

// -----
// Independent errors all come in one run.
func.func private @target(i32)
func.func @f(%a: i64, %b: i32, %x: f64) -> i32 {
  // expected-error @+1 {{refers to @targte, which is not defined; did you mean `target`?}}
  call @targte() : () -> ()
  // expected-error @+1 {{has arguments (i64), but needs (i32)}}
  call @target(%a) : (i64) -> ()
  // expected-error @+1 {{requires the same type for all operands and results}}
  %0 = arith.addi %a, %b : i64
  // expected-error @+1 {{operand 'lhs' must be a signless integer, but is f64}}
  %1 = arith.addi %x, %x : f64
  // expected-error @+1 {{must convert to a wider type}}
  %2 = arith.extsi %a : i64 to i32
  // expected-error @+1 {{has values (i64), but needs (i32)}}
  return %a : i64
}

// -----
// expected-error @+1 {{must be directly inside a 'func.func'}}
func.return

// -----
// expected-error @+1 {{has no body, so it must be private}}
func.func @f()
