// RUN: terrace opt %s -p 'inline{threshold=0 single-use-threshold=0}' | FileCheck %s --check-prefixes=CHECK,ONCE,SHARED
// RUN: terrace opt %s -p 'inline{threshold=1}' | FileCheck %s --check-prefixes=CHECK,SHARED --implicit-check-not=@once
// RUN: terrace opt %s -p 'inline{threshold=2}' | FileCheck %s --implicit-check-not='call @'

// CHECK: func.func @caller
// ONCE: call @once
// SHARED: call @shared
// SHARED: call @shared
// SHARED: call @addressed
// CHECK: func.func private @addressed
func.func @caller() {
  call @once() : () -> ()
  call @shared() : () -> ()
  call @shared() : () -> ()
  call @addressed() : () -> ()
  %address = mem.address_of @addressed : !mem.ptr
  return
}
func.func private @once() { %c = arith.constant 1 : i64 return }
func.func private @shared() { %c = arith.constant 2 : i64 return }
func.func private @addressed() { %c = arith.constant 3 : i64 return }
