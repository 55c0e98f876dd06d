// A call that runs many times is worth a larger copy.
// RUN: terrace opt %s -p 'inline{threshold=3}' | FileCheck %s --check-prefix=LOOP
// RUN: terrace opt %s -p 'inline{threshold=3 loop-factor=1}' | FileCheck %s --check-prefix=NONE
// RUN: terrace opt %s -p 'inline{threshold=8 growth=0}' | FileCheck %s --check-prefix=SMALL

// LOOP-COUNT-2: call @four
// LOOP-NOT: call @four
// NONE-COUNT-3: call @four
// SMALL-LABEL: @once
// SMALL-NEXT: call @four
// SMALL-NOT: call @four
func.func @once(%n: index) {
  call @four(%n) : (index) -> ()
  scf.for %i = %n to %n step %n {
    func.call @four(%i) : (index) -> ()
    func.call @often(%i) : (index) -> ()
  }
  return
}

func.func @often(%n: index) attributes {no_inline} {
  call @four(%n) : (index) -> ()
  return
}

func.func private @four(%a: index) {
  %b = arith.addi %a, %a : index
  %c = arith.addi %b, %b : index
  %d = arith.addi %c, %c : index
  return
}
