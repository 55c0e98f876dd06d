// RUN: terrace opt %s -p scf-to-cf | FileCheck %s --check-prefix=IR --implicit-check-not=scf.
// RUN: not run-both %s -O0 2>/dev/null | FileCheck %s --match-full-lines
// RUN: not run-both %s -O2 2>/dev/null | FileCheck %s --match-full-lines
// RUN: terrace plan %s --to class | FileCheck %s --check-prefix=CLASS
// CLASS-NOT: scf-to-cf

func.func private @terrace_print_i64(i64)
func.func private @terrace_print_newline()

func.func private @show(%n: i64) {
  call @terrace_print_i64(%n) : (i64) -> ()
  call @terrace_print_newline() : () -> ()
  return
}

// IR-LABEL: func.func @sum
// IR: cf.cond_br %{{.*}}, ^bb1(%arg0, [[ZERO:%.*]] : i64, i64), ^bb2([[ZERO]] : i64)
// IR: ^bb1([[K:%.*]]: i64, %{{.*}}: i64):
// IR: [[NEXT:%.*]] = arith.addi [[K]],
// IR: arith.cmpi slt, [[NEXT]], %arg1
func.func @sum(%from: i64, %to: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %sum = scf.for %k = %from to %to step %one iter_args(%s = %zero) -> i64 : i64 {
    %more = class.add %s, %k : i64
    scf.yield %more : i64
  }
  return %sum : i64
}

func.func @rounds(%from: i8, %to: i8, %step: i8) -> (i64, i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %signed = scf.for %k = %from to %to step %step iter_args(%n = %zero) -> i64 : i8 {
    %more = arith.addi %n, %one : i64
    scf.yield %more : i64
  }
  %unsigned = scf.for unsigned %k = %to to %from step %step iter_args(%n = %zero) -> i64 : i8 {
    %more = arith.addi %n, %one : i64
    scf.yield %more : i64
  }
  return %signed, %unsigned : i64, i64
}

func.func @collatz(%start: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %three = arith.constant 3 : i64
  %r:2 = scf.while (%n = %start, %steps = %zero) : (i64, i64) -> (i64, i64) {
    %goes_on = arith.cmpi ne, %n, %one : i64
    scf.condition(%goes_on) %steps, %n : i64, i64
  } do {
  ^bb0(%steps: i64, %n: i64):
    %odd = arith.trunci %n : i64 to i1
    %next = scf.if %odd -> i64 {
      %triple = class.mul %n, %three : i64
      %up = class.add %triple, %one : i64
      scf.yield %up : i64
    } else {
      %half = scf.execute_region -> i64 {
        cf.br ^divide
      ^divide:
        %down = class.floordiv %n, %two : i64
        scf.yield %down : i64
      }
      scf.yield %half : i64
    }
    %more = arith.addi %steps, %one : i64
    scf.yield %next, %more : i64, i64
  }
  return %r#0 : i64
}

class.def @Stop {}

func.func @main() {
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %n = arith.constant 27 : i64
  // CHECK: 351
  %sum = call @sum(%one, %n) : (i64, i64) -> i64
  call @show(%sum) : (i64) -> ()
  // CHECK-NEXT: 0
  %none = call @sum(%n, %one) : (i64, i64) -> i64
  call @show(%none) : (i64) -> ()
  // The last step of each loop wraps past the end of i8.
  // CHECK-NEXT: 2
  // CHECK-NEXT: 2
  %from = arith.constant -1 : i8
  %to = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  %rounds:2 = call @rounds(%from, %to, %step) : (i8, i8, i8) -> (i64, i64)
  call @show(%rounds#0) : (i64) -> ()
  call @show(%rounds#1) : (i64) -> ()
  // CHECK-NEXT: 111
  %steps = call @collatz(%n) : (i64) -> i64
  call @show(%steps) : (i64) -> ()
  // CHECK-NEXT: 1
  // CHECK-NOT: {{.}}
  scf.for %k = %one to %n step %one : i64 {
    %is_two = arith.cmpi eq, %k, %two : i64
    scf.if %is_two {
      %stop = class.new @Stop
      class.throw %stop
    }
    func.call @show(%k) : (i64) -> ()
  }
  return
}
