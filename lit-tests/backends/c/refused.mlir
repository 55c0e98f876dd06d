// RUN: terrace opt %s --split-input-file --verify-diagnostics --to llvm -O0
// RUN: terrace opt %s --split-input-file --verify-diagnostics --to vm -O0

// expected-error @+1 {{needs its 'mem.symbol' to be a string that is a name in C}}
func.func private @f() attributes {mem.symbol = "a.b"}

// -----

// expected-error @+1 {{has a body, so it cannot have 'mem.symbol'}}
func.func @f() attributes {mem.symbol = "f"} { return }

// -----

// expected-error @+1 {{must be public and have a body to have 'mem.export'}}
func.func private @f() attributes {mem.export = "f"} { return }

// -----

// expected-error @+1 {{cannot be `main` in C}}
func.func @f() attributes {mem.export = "main"} { return }

// -----

// expected-note @+1 {{this is the first}}
func.func @f() attributes {mem.export = "f"} { return }
// expected-error @+1 {{is the second function to be exported as `f`}}
func.func @g() attributes {mem.export = "f"} { return }

// -----

// expected-error @+1 {{needs its 'mem.fixed' to be a number from 0 to 1}}
func.func private @f(i32) attributes {mem.fixed = 2}

// -----

func.func @f(%address: !mem.ptr) {
  // expected-error @+1 {{needs 2 results, but a C function has at most one}}
  %a, %b = mem.call_c %address() : (!mem.ptr) -> (i32, i32)
  return
}

// -----

// expected-error @+1 {{i8 cannot pass to or from C, so widen it to i32}}
func.func @f(%x: i8) attributes {mem.export = "f"} { return }

// -----

// expected-error @+1 {{f32 cannot be a variadic argument}}
func.func private @g(i32, f32) attributes {mem.fixed = 1}
func.func @f(%x: i32, %y: f32) {
  call @g(%x, %y) : (i32, f32) -> ()
  return
}

// -----

mem.struct @wide {a: i128}
mem.struct @vast {a: !mem.array<i8, 40000>}

func.func @f(%address: !mem.ptr) {
  // expected-error @+1 {{as it is no i32, i64, f32, f64, pointer, struct or union}}
  %a = mem.call_c %address() : (!mem.ptr) -> !mem.array<i32, 2>
  // expected-error @+1 {{as it holds an integer of more than 64 bits}}
  %b = mem.call_c %address() : (!mem.ptr) -> !mem.struct<@wide>
  // expected-error @+1 {{as it has more than 32 KiB}}
  %c = mem.call_c %address() : (!mem.ptr) -> !mem.struct<@vast>
  return
}
