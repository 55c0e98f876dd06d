// RUN: terrace opt %s --verify-diagnostics

func.func @not_complex(%x: f64) {
  // expected-error @+1 {{must be a !cplx.complex}}
  %re = cplx.re %x
  return
}
