// RUN: terrace opt %s --split-input-file --verify-diagnostics

func.func @wide(%a: !matrix.mat<2, 3>) {
  // expected-error @+1 {{needs one column, but has 3}}
  %v = linear.column %a : !linear.vector<2>
  return
}

// -----

func.func @short(%a: !matrix.mat<2, 3>, %v: !linear.vector<2>) {
  // expected-error @+1 {{has 3 columns, but a vector of 2}}
  %image = linear.apply %a, %v : !linear.vector<2>
  return
}

// -----

// expected-error @+1 {{a vector has from 1 to 1000000 elements}}
func.func private @empty(!linear.vector<0>)
