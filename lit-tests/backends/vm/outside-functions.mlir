// RUN: terrace-test run %s --backend=vm | FileCheck %s
// RUN: not terrace run %s --backend=vm 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: sed 's/f64/f32/g; /print/d' %s | not terrace-test run - --backend=vm 2>&1 | FileCheck %s --check-prefix=TYPE

// TYPE: <stdin>:{{.*}} has type `(f64, f64) -> f64`, but is declared as `(f32, f32) -> f32`
// MISSING: outside-functions.mlir:[[@LINE+1]]:{{.*}} `test_hypot` is used, but not defined
func.func private @test_hypot(f64, f64) -> f64
func.func private @terrace_print_f64(f64)

func.func @main() {
  %three = arith.constant 3.0 : f64
  %four = arith.constant 4.0 : f64
  %length = call @test_hypot(%three, %four) : (f64, f64) -> f64
  // CHECK: {{^}}5.0{{$}}
  call @terrace_print_f64(%length) : (f64) -> ()
  return
}
