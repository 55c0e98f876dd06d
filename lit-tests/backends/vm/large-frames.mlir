// A frame that is larger than the margin of the stack is refused before anything is written to it.
// RUN: not terrace run --backend=vm %s 2>&1 | FileCheck %s
// CHECK: RecursionError
vm.func @main returns 0 {
  %slot = vm.slot 50000000
  vm.store b64 %slot[49999992] = %slot
  vm.call @main()
  vm.return
}
