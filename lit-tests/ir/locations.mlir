// RUN: terrace opt %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// CHECK: "test.plain"() : () -> () loc("{{.*}}locations.mlir":[[@LINE+1]]:1)
"test.plain"() : () -> ()
// CHECK: loc(callsite("inner"("a.py":1:2) at fused<"why">["b.py":3:4 to 3:9, unknown]))
"test.nested"() : () -> () loc(callsite("inner"("a.py":1:2) at fused<"why">["b.py":3:4 to :9, unknown]))
// CHECK: "test.defined_later"() : () -> () loc("c.py":5:6)
"test.defined_later"() : () -> () loc(#later)
// CHECK: func.func @f(%arg0: i1 loc("c.py":5:6))
func.func @f(%a: i1 loc(#later)) {
  return
}
#later = loc("c.py":5:6)
