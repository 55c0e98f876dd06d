// RUN: terrace-test opt %s --test-weigh --split-input-file --verify-diagnostics

func.func @f(%x: i64) {
  // expected-remark @+1 {{weighs 16}}
  %p = test.make %x, %x
  // expected-remark @below {{weighs 2}}
  // expected-remark @below {{weighs 250}}
  test.emit a(%x, %p) : i64, !test.pair {load = #test.grams<250>}
  return
}

// -----

func.func @f(%x: i64) {
  // expected-error @+1 {{'test.emit' op must have an even number of operands}}
  test.emit a(%x) : i64 {even}
  return
}
