// RUN: terrace-test run %s | FileCheck %s
// RUN: not terrace-test build %s -o %t 2>&1 | FileCheck %s --check-prefix=BUILD
// RUN: sed 's/f64/f32/g; /print/d' %s | not terrace-test run - 2>&1 | FileCheck %s --check-prefix=TYPE

// BUILD: plugin-functions.mlir:[[@LINE+2]]:1: error: `test_hypot` is a plugin's function{{.*}}linked_from
// TYPE: <stdin>:{{.*}} has type `double (double, double)`, but is declared as `float (float, float)`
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
