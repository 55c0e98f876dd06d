// RUN: terrace opt %s -p scf-to-cf --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @inside_an_unknown_op(%c: i1) {
  "other.loop"() ({
    // expected-error @+1 {{the op that holds it is not known to allow several blocks}}
    scf.if %c {}
    "other.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

%c = arith.constant true
// expected-error @+1 {{it is not in a function}}
scf.if %c {}

// -----

func.func @only_in_mlir(%n: index) {
  // expected-error @+1 {{'scf.index_switch' op cannot be lowered: there is no pattern for it}}
  "scf.index_switch"(%n) <{cases = array<i64>}> ({ scf.yield }) : (index) -> ()
  return
}
