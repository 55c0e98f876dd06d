// A function whose copies would add too much is inlined only in loops.
// RUN: terrace opt %s -p 'inline{growth=2}' | FileCheck %s
// RUN: terrace opt %s -p 'inline{growth=3}' | FileCheck %s --check-prefix=ALL
// ALL-NOT: @large

// CHECK-LABEL: func.func @caller
// CHECK-NEXT: call @large
// CHECK-NOT: call
func.func @caller(%n: index) {
  call @large(%n) : (index) -> ()
  scf.for %i = %n to %n step %n {
    func.call @large(%i) : (index) -> ()
  }
  cf.br ^again
^again:
  call @large(%n) : (index) -> ()
  cf.br ^again
}

func.func private @large(%a: index) {
  %b = arith.addi %a, %a : index
  %c = arith.addi %b, %b : index
  %d = arith.addi %c, %c : index
  return
}
