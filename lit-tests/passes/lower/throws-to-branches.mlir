// RUN: terrace opt %s -p throws-to-branches | FileCheck %s
// RUN: not run-both %s 2>&1 | FileCheck %s --check-prefix=OUT

class.def @Problem as "Trouble" {}

// One method that throws changes the convention of all that a call could reach instead.
// CHECK: class.abstract run : () -> !class.union<none, !class.any>
class.def @Task {
  class.abstract run : () -> ()
}
class.def @Good : @Task {
  class.method run = @succeed
}
class.def @Bad : @Task {
  class.method run = @fail
}

// CHECK: func.func @succeed(%{{.*}}) -> !class.union<none, !class.any>
func.func @succeed(%self: !class.ref<@Task>) {
  return
}

func.func @fail(%self: !class.ref<@Task>) attributes {class.frame_name = "Bad.run"} {
  %problem = class.new @Problem
  class.throw %problem
}

// CHECK:      func.func @cannot_throw(%arg0: i64) -> i64 {
// CHECK-NEXT:   return %arg0 : i64
func.func @cannot_throw(%n: i64) -> i64 {
  return %n : i64
}

// CHECK:      func.func private @main.throwing() -> !class.union<none, !class.any>
// CHECK:        %[[OUTCOME:.*]] = class.call_virtual
// CHECK-NEXT:   %[[THREW:.*]] = class.is %[[OUTCOME]][1]
// CHECK-NEXT:   cf.cond_br %[[THREW]]
// CHECK:      func.func @main() {
// CHECK-NEXT:   call @main.throwing()

// OUT:      Traceback (most recent call last):
// OUT-NEXT:   File "{{.*}}throws-to-branches.mlir", line [[@LINE+7]], in main
// OUT-NEXT:     class.call_virtual %bad[run]()
// OUT-NEXT:   File "{{.*}}", line 25, in Bad.run
// OUT-NEXT:     class.throw %problem
// OUT-NEXT: Trouble
func.func @main() {
  %bad = class.new @Bad
  class.call_virtual %bad[run]() : (!class.ref<@Bad>) -> ()
  return
}
