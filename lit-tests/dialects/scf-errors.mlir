// RUN: terrace opt %s --split-input-file --verify-diagnostics

func.func @bounds(%n: index, %i: i32) {
  // expected-error @+1 {{has bounds and a step of types (index, i32, index), but needs (index, index, index)}}
  "scf.for"(%n, %i, %n) ({ ^bb0(%k: index): scf.yield }) : (index, i32, index) -> ()
  return
}

func.func @results(%n: index, %i: i32) {
  // expected-error @+1 {{has results (), but needs (i32)}}
  "scf.for"(%n, %n, %n, %i) ({ ^bb0(%k: index, %a: i32): scf.yield }) : (index, index, index, i32) -> ()
  return
}

func.func @counter(%n: index) {
  // expected-error @+1 {{has in its region the arguments (i32), but needs (index)}}
  "scf.for"(%n, %n, %n) ({ ^bb0(%k: i32): scf.yield }) : (index, index, index) -> ()
  return
}

func.func @yielded(%n: index, %i: i32) {
  %r = scf.for %k = %n to %n step %n iter_args(%a = %i) -> (i32) {
    // expected-error @+1 {{'scf.yield' op has values (index), but needs (i32)}}
    scf.yield %k : index
  }
  return
}

func.func @empty(%c: i1) {
  // expected-error @+1 {{needs a block in its first region}}
  "scf.if"(%c) ({}, {}) : (i1) -> ()
  return
}

func.func @no_else(%c: i1) {
  // expected-error @+1 {{has results, so it needs an `else`}}
  %r = scf.if %c -> i1 { scf.yield %c : i1 }
  return
}

func.func @two_blocks(%c: i1) {
  // expected-error @+1 {{allows only one block in each region}}
  scf.if %c { cf.br ^next ^next: scf.yield }
  return
}

func.func @no_condition() {
  // expected-error @+1 {{needs its first region to end with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @+1 {{it ends here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

func.func @forwarded(%c: i1) {
  scf.while : () -> () {
    // expected-error @+1 {{'scf.condition' op has values (i1), but needs ()}}
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}

func.func @stray_yield() {
  // expected-error @+1 {{must be directly inside an op of the scf dialect}}
  scf.yield
}

func.func @stray_condition(%c: i1) {
  // expected-error @+1 {{must be directly inside a 'scf.while'}}
  scf.condition(%c)
}

// -----

func.func @bounds_are_index_by_default(%i: i32) {
  // expected-error @+1 {{has operands that do not have the types written for them}}
  scf.for %k = %i to %i step %i {
  }
  return
}
