// RUN: terrace opt %s --split-input-file --verify-diagnostics

func.func @shapes_differ(%a: !matrix.mat<2, 3>) {
  // expected-error @+1 {{has 3 columns on the left, but 2 rows on the right}}
  %p = matrix.product %a, %a : !matrix.mat<2, 3>
  return
}

// -----

func.func @wrong_result(%a: !matrix.mat<2, 3>) {
  // expected-error @+1 {{!matrix.mat<3, 2>}}
  %t = matrix.transpose %a : !matrix.mat<2, 3>
  return
}

// -----

func.func @too_few(%x: f64) {
  // expected-error @+1 {{has 1 elements, but needs 4}}
  %a = matrix.of %x : !matrix.mat<2, 2>
  return
}

// -----

func.func @outside(%a: !matrix.mat<2, 3>) {
  // expected-error @+1 {{reads outside a matrix of 2 by 3}}
  %x = matrix.at %a[2, 0]
  return
}

// -----

// expected-error @+1 {{a matrix has from 1 to 1000000 rows and columns}}
func.func private @empty(!matrix.mat<0, 3>)
