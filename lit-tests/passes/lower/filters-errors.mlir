// RUN: terrace opt %s --split-input-file --verify-diagnostics --to mem -O0

func.func private @filter(%exception: !class.any) -> i64 {
  %zero = arith.constant 0 : i64
  return %zero : i64
}

func.func @main() {
  // expected-error @+1 {{a filter with results}}
  class.try_when @filter() : () -> () {
    class.leave
  } catch {
  ^bb0(%exception: !class.any):
    class.leave
  }
  return
}

// -----

class.def @State {}

func.func private @filter(%exception: !class.any) -> i1 {
  %yes = arith.constant true
  return %yes : i1
}

func.func @generator(%state: !class.ref<@State>) {
  class.try_when @filter() : () -> () {
    // expected-error @+1 {{cannot be under a handler in a module that has filters}}
    class.yield () : () -> ()
    class.leave
  } catch {
  ^bb0(%exception: !class.any):
    class.leave
  }
  return
}

// -----

func.func @same(%number: !class.union<none, i64>) -> i1 {
  // expected-error @+1 {{needs unions of `none` and a reference}}
  %same = class.identical %number, %number : !class.union<none, i64>
  return %same : i1
}
